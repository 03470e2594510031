entries:
  sum-unsigned-in-int64:
    kind: convention
    reason: Every integer dtype is summed in int64, where the Array API asks for uint64 for the unsigned ones.
    source: torch's reference implementation, torch._refs.sum, takes int64 for every integer and boolean input.
    ops: sum
    dtypes: unsigned
    symptom: dtype
    message: has dtype int64
