# The parameters of each function that the native bindings call. docs/signatures.md explains this file.
everywhere:
  out: "no effect: JAX takes it as NumPy does, and refuses any value"
  out_sharding: "no effect: it spreads the result over devices"
  device: "no effect: it says where the result lies, which --device decides"
  precision: "not covered yet: only the default is tried, which a profile may change"
helpers: [jax.numpy.promote_types, jax.lax.broadcast_in_dim, jax.numpy.issubdtype]
functions:
  jax._src.numpy.array_methods._IndexUpdateRef.add:
    given: self values
    indices_are_sorted: "not covered yet: a promise, which may select another kernel"
    unique_indices: "not covered yet: a promise, which may select another kernel"
    mode: "not covered yet: only the default rule for indices out of range is tried"
    wrap_negative_indices: "not covered yet: negative indices always count from the end"
  jax._src.numpy.array_methods._IndexUpdateRef.set:
    given: self values
    indices_are_sorted: "not covered yet: a promise, which may select another kernel"
    unique_indices: "not covered yet: a promise, which may select another kernel"
    mode: "not covered yet: only the default rule for indices out of range is tried"
    wrap_negative_indices: "not covered yet: negative indices always count from the end"
  jax.image.resize:
    given: image shape antialias
    method: "not covered yet: of its methods only nearest, linear and cubic-pytorch are tried"
  jax.lax.collapse:
    given: operand start_dimension
    stop_dimension: "not covered yet: only the composed flatten gives it"
  jax.lax.conv_general_dilated:
    given: lhs rhs window_strides padding rhs_dilation feature_group_count
    lhs_dilation: "not covered yet: it spreads the input apart"
    dimension_numbers: "not covered yet: only one order of the axes is tried"
    batch_group_count: "not covered yet: it splits the batch into groups"
    preferred_element_type: "not covered yet: a wider result is tried in matmul, einsum and tensordot alone"
  jax.lax.conv_general_dilated_patches:
    given: lhs filter_shape window_strides padding rhs_dilation
    lhs_dilation: "not covered yet: it spreads the input apart"
    dimension_numbers: "not covered yet: only one order of the axes is tried"
    preferred_element_type: "not covered yet: a wider result is tried in matmul, einsum and tensordot alone"
  jax.lax.conv_transpose:
    given: lhs rhs strides padding rhs_dilation
    dimension_numbers: "not covered yet: only one order of the axes is tried"
    transpose_kernel: "not covered yet: it is always true"
    preferred_element_type: "not covered yet: a wider result is tried in matmul, einsum and tensordot alone"
    use_consistent_padding: "not covered yet: it changes what the padding means"
  jax.lax.cumlogsumexp:
    given: operand axis
    reverse: "not covered yet: it runs from the end"
  jax.lax.cummax:
    given: operand axis
    reverse: "not covered yet: it runs from the end"
  jax.lax.cummin:
    given: operand axis
    reverse: "not covered yet: it runs from the end"
  jax.lax.dot:
    given: lhs rhs preferred_element_type
    dimension_numbers: "not covered yet: only a product of two matrices is tried"
  jax.lax.ragged_dot:
    given: lhs rhs group_sizes
    preferred_element_type: "not covered yet: the result always has the dtype of the operands"
    group_offset: "not covered yet: it skips the first groups"
  jax.lax.rsqrt:
    given: x
    accuracy: "not covered yet: it asks for another accuracy than the default"
  jax.lax.scaled_dot:
    given: lhs rhs lhs_scale rhs_scale preferred_element_type
    dimension_numbers: "not covered yet: only a product of two matrices is tried"
  jax.lax.split: {given: operand sizes axis}
  jax.lax.top_k: {given: operand k axis}
  jax.nn.dot_product_attention:
    given: query key value bias mask scale is_causal local_window_size
    query_seq_lengths: "not covered yet: it masks the queries past a length"
    key_value_seq_lengths: "not covered yet: it masks the keys past a length"
    implementation: "not covered yet: only the default kernel is tried"
    return_residual: "not covered yet: it adds the logarithm of the sums as an output"
  jax.nn.elu: {given: x alpha}
  jax.nn.gelu: {given: x approximate}
  jax.nn.glu: {given: x axis}
  jax.nn.hard_sigmoid: {given: x}
  jax.nn.hard_swish: {given: x}
  jax.nn.hard_tanh: {given: x}
  jax.nn.leaky_relu: {given: x negative_slope}
  jax.nn.log_sigmoid: {given: x}
  jax.nn.log_softmax:
    given: x axis
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.nn.logsumexp:
    given: a axis keepdims
    b: "not covered yet: it scales each exponential"
    return_sign: "not covered yet: it adds the sign of the sum as an output"
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.nn.mish: {given: x}
  jax.nn.one_hot:
    given: x num_classes axis
    dtype: "not covered yet: it is always int64"
  jax.nn.relu: {given: x}
  jax.nn.relu6: {given: x}
  jax.nn.selu: {given: x}
  jax.nn.sigmoid: {given: x}
  jax.nn.silu: {given: x}
  jax.nn.softmax:
    given: x axis
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.nn.softplus: {given: x}
  jax.numpy.abs: {given: x}
  jax.numpy.acos: {given: x}
  jax.numpy.acosh: {given: x}
  jax.numpy.add:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.all:
    given: a axis keepdims
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.numpy.angle:
    given: z
    deg: "not covered yet: it gives degrees"
  jax.numpy.any:
    given: a axis keepdims
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.numpy.arange: {given: start stop step dtype}
  jax.numpy.argmax: {given: a axis keepdims}
  jax.numpy.argmin: {given: a axis keepdims}
  jax.numpy.argsort:
    given: a axis descending
    kind: "no effect: JAX refuses any value"
    order: "no effect: JAX refuses any value"
    stable: "not covered yet: it is always true, since the order of ties is otherwise open"
    dtype: "not covered yet: only the default dtype of the indices is tried"
  jax.numpy.argwhere:
    given: a size
    fill_value: "not covered yet: it is always -1"
  jax.numpy.asarray:
    given: a dtype copy
    order: "no effect: JAX takes it as NumPy does, and refuses any other order"
  jax.numpy.asin: {given: x}
  jax.numpy.asinh: {given: x}
  jax.numpy.astype:
    given: x dtype
    copy: "no effect: an array of JAX never changes, so a copy has the same values"
  jax.numpy.atan: {given: x}
  jax.numpy.atan2: {given: x1 x2}
  jax.numpy.atanh: {given: x}
  jax.numpy.bincount: {given: x weights minlength length}
  jax.numpy.bitwise_and:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.bitwise_invert: {given: x}
  jax.numpy.bitwise_left_shift: {given: x y}
  jax.numpy.bitwise_or:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.bitwise_right_shift: {given: x1 x2}
  jax.numpy.bitwise_xor:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.broadcast_arrays: {given: args}
  jax.numpy.broadcast_to: {given: array shape}
  jax.numpy.ceil: {given: x}
  jax.numpy.clip: {given: arr min max}
  jax.numpy.concatenate:
    given: arrays axis
    dtype: "not covered yet: it converts the inputs"
  jax.numpy.conj: {given: x}
  jax.numpy.copy:
    given: a
    order: "no effect: JAX takes it as NumPy does, and has no layouts"
  jax.numpy.copysign: {given: x1 x2}
  jax.numpy.cos: {given: x}
  jax.numpy.cosh: {given: x}
  jax.numpy.count_nonzero: {given: a axis keepdims}
  jax.numpy.cumprod: {given: a axis dtype}
  jax.numpy.cumsum: {given: a axis dtype}
  jax.numpy.diagonal: {given: a offset axis1 axis2}
  jax.numpy.diff: {given: a n axis prepend append}
  jax.numpy.divide: {given: x1 x2}
  jax.numpy.einsum:
    given: subscripts operands preferred_element_type
    optimize: "not covered yet: it chooses the order of the contractions"
    _dot_general: "no effect: a private hook, which replaces the kernel under test"
  jax.numpy.empty: {given: shape dtype}
  jax.numpy.empty_like:
    given: prototype dtype
    shape: "not covered yet: the result always has the shape of x"
  jax.numpy.equal: {given: x y}
  jax.numpy.exp: {given: x}
  jax.numpy.exp2: {given: x}
  jax.numpy.expand_dims: {given: a axis}
  jax.numpy.expm1: {given: x}
  jax.numpy.eye: {given: N M k dtype}
  jax.numpy.fft.fft: {given: a n axis norm}
  jax.numpy.fft.fftfreq: {given: n d dtype}
  jax.numpy.fft.fftn: {given: a s axes norm}
  jax.numpy.fft.fftshift: {given: x axes}
  jax.numpy.fft.hfft: {given: a n axis norm}
  jax.numpy.fft.ifft: {given: a n axis norm}
  jax.numpy.fft.ifftn: {given: a s axes norm}
  jax.numpy.fft.ifftshift: {given: x axes}
  jax.numpy.fft.ihfft: {given: a n axis norm}
  jax.numpy.fft.irfft: {given: a n axis norm}
  jax.numpy.fft.irfftn: {given: a s axes norm}
  jax.numpy.fft.rfft: {given: a n axis norm}
  jax.numpy.fft.rfftfreq: {given: n d dtype}
  jax.numpy.fft.rfftn: {given: a s axes norm}
  jax.numpy.flip: {given: m axis}
  jax.numpy.floor: {given: x}
  jax.numpy.floor_divide: {given: x1 x2}
  jax.numpy.fmax: {given: x1 x2}
  jax.numpy.fmin: {given: x1 x2}
  jax.numpy.fmod: {given: x1 x2}
  jax.numpy.frexp: {given: x}
  jax.numpy.full: {given: shape fill_value dtype}
  jax.numpy.full_like:
    given: a fill_value dtype
    shape: "not covered yet: the result always has the shape of x"
  jax.numpy.gcd: {given: x1 x2}
  jax.numpy.greater: {given: x y}
  jax.numpy.greater_equal: {given: x y}
  jax.numpy.heaviside: {given: x1 x2}
  jax.numpy.histogram:
    given: a bins range
    weights: "not covered yet: each element counts by it"
    density: "not covered yet: it scales the counts to an area of 1"
  jax.numpy.hypot: {given: x1 x2}
  jax.numpy.i0: {given: x}
  jax.numpy.imag: {given: val}
  jax.numpy.isclose: {given: a b rtol atol equal_nan}
  jax.numpy.isfinite: {given: x}
  jax.numpy.isin:
    given: element test_elements invert
    method: "not covered yet: only the default algorithm is tried"
    assume_unique: "not covered yet: it skips the search for repeats"
  jax.numpy.isinf: {given: x}
  jax.numpy.isnan: {given: x}
  jax.numpy.kron: {given: a b}
  jax.numpy.ldexp: {given: x1 x2}
  jax.numpy.less: {given: x y}
  jax.numpy.less_equal: {given: x y}
  jax.numpy.linalg.cholesky:
    given: a upper
    symmetrize_input: "not covered yet: it is always true"
  jax.numpy.linalg.cross: {given: x1 x2 axis}
  jax.numpy.linalg.det: {given: a}
  jax.numpy.linalg.eigh:
    given: a
    UPLO: "not covered yet: only the lower triangle is named"
    symmetrize_input: "not covered yet: it is always true"
  jax.numpy.linalg.eigvalsh:
    given: a
    UPLO: "not covered yet: only the lower triangle is named"
    symmetrize_input: "not covered yet: it is always true"
  jax.numpy.linalg.inv: {given: a}
  jax.numpy.linalg.lstsq:
    given: a b rcond
    numpy_resid: "no effect: it shapes the residuals, which are not asked for"
  jax.numpy.linalg.matrix_norm: {given: x keepdims ord}
  jax.numpy.linalg.matrix_power: {given: a n}
  jax.numpy.linalg.matrix_rank:
    given: M rtol
    hermitian: "not covered yet: a promise, which selects another kernel"
    tol: "covered: an older name for rtol"
  jax.numpy.linalg.pinv:
    given: a rtol
    hermitian: "not covered yet: a promise, which selects another kernel"
    rcond: "covered: an older name for rtol"
  jax.numpy.linalg.qr: {given: a mode}
  jax.numpy.linalg.slogdet:
    given: a
    method: "not covered yet: it may factor by QR instead of LU"
  jax.numpy.linalg.solve: {given: a b}
  jax.numpy.linalg.svd:
    given: a full_matrices
    compute_uv: "not covered yet: the vectors are always asked for"
    hermitian: "not covered yet: a promise, which selects another kernel"
    subset_by_index: "not covered yet: it asks for some of the values"
  jax.numpy.linalg.svdvals: {given: x}
  jax.numpy.linalg.trace: {given: x offset dtype}
  jax.numpy.linalg.vector_norm: {given: x axis keepdims ord}
  jax.numpy.linspace:
    given: start stop num endpoint dtype
    retstep: "not covered yet: it adds the step as an output"
    axis: "not covered yet: the ends are always numbers"
  jax.numpy.log: {given: x}
  jax.numpy.log10: {given: x}
  jax.numpy.log1p: {given: x}
  jax.numpy.log2: {given: x}
  jax.numpy.logaddexp:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.logical_and:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.logical_not: {given: x}
  jax.numpy.logical_or:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.logical_xor:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.matmul: {given: a b preferred_element_type}
  jax.numpy.matrix_transpose: {given: x}
  jax.numpy.max:
    given: a axis keepdims
    initial: "not covered yet: it is one more element"
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.numpy.maximum:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.mean:
    given: a axis dtype keepdims
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.numpy.median:
    given: a axis keepdims
    overwrite_input: "no effect: JAX takes it as NumPy does, and refuses true"
  jax.numpy.meshgrid:
    given: xi indexing
    copy: "no effect: JAX takes it as NumPy does, and refuses false"
    sparse: "not covered yet: it leaves the vectors unbroadcast"
  jax.numpy.min:
    given: a axis keepdims
    initial: "not covered yet: it is one more element"
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.numpy.minimum:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.moveaxis: {given: a source destination}
  jax.numpy.multiply:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.nan_to_num:
    given: x nan posinf neginf
    copy: "no effect: an array of JAX never changes, so a copy has the same values"
  jax.numpy.nansum:
    given: a axis dtype keepdims
    initial: "not covered yet: it is one more element"
    where: "not covered yet: it leaves out the elements that a mask excludes"
  jax.numpy.negative:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.nextafter: {given: x y}
  jax.numpy.not_equal: {given: x y}
  jax.numpy.ones: {given: shape dtype}
  jax.numpy.ones_like:
    given: a dtype
    shape: "not covered yet: the result always has the shape of x"
  jax.numpy.outer: {given: a b}
  jax.numpy.pad:
    given: array pad_width
    mode: "not covered yet: of its modes only constant, reflect, edge and wrap are tried"
    kwargs: "not covered yet: of these only constant_values is given"
  jax.numpy.place: {given: arr mask vals inplace}
  jax.numpy.positive: {given: x}
  jax.numpy.pow: {given: x1 x2}
  jax.numpy.prod:
    given: a axis dtype keepdims
    initial: "not covered yet: it is one more element"
    where: "not covered yet: it leaves out the elements that a mask excludes"
    promote_integers: "not covered yet: integers are always widened, unless a dtype is given"
  jax.numpy.put_along_axis:
    given: arr indices values axis
    inplace: "no effect: JAX refuses any value but false"
    mode: "not covered yet: only the default rule for indices out of range is tried"
  jax.numpy.quantile:
    given: a q axis method keepdims
    overwrite_input: "no effect: JAX takes it as NumPy does, and refuses true"
    weights: "not covered yet: each element counts by it"
  jax.numpy.real: {given: val}
  jax.numpy.reciprocal: {given: x}
  jax.numpy.remainder: {given: x1 x2}
  jax.numpy.repeat: {given: a repeats axis total_repeat_length}
  jax.numpy.reshape:
    given: a shape
    order: "not covered yet: only row-major order is tried"
    copy: "no effect: an array of JAX never changes, so a copy has the same values"
  jax.numpy.roll: {given: a shift axis}
  jax.numpy.round: {given: a decimals}
  jax.numpy.searchsorted:
    given: a v side sorter
    method: "not covered yet: only the default algorithm is tried"
  jax.numpy.sign: {given: x}
  jax.numpy.signbit: {given: x}
  jax.numpy.sin: {given: x}
  jax.numpy.sinc: {given: x}
  jax.numpy.sinh: {given: x}
  jax.numpy.sort:
    given: a axis descending
    kind: "no effect: JAX refuses any value"
    order: "no effect: JAX refuses any value"
    stable: "not covered yet: it is always true"
  jax.numpy.split: {given: ary indices_or_sections axis}
  jax.numpy.sqrt: {given: x}
  jax.numpy.square: {given: x}
  jax.numpy.squeeze: {given: a axis}
  jax.numpy.stack:
    given: arrays axis
    dtype: "not covered yet: it converts the inputs"
  jax.numpy.std:
    given: a axis dtype keepdims correction
    ddof: "covered: it is another spelling of correction"
    where: "not covered yet: it leaves out the elements that a mask excludes"
    mean: "not covered yet: it is a mean that was worked out before"
  jax.numpy.subtract:
    given: args
    where: "no effect: JAX takes it as NumPy does, and refuses any value"
  jax.numpy.sum:
    given: a axis dtype keepdims
    initial: "not covered yet: it is one more element"
    where: "not covered yet: it leaves out the elements that a mask excludes"
    promote_integers: "not covered yet: integers are always widened, unless a dtype is given"
  jax.numpy.take:
    given: a indices axis mode
    unique_indices: "not covered yet: a promise, which may select another kernel"
    indices_are_sorted: "not covered yet: a promise, which may select another kernel"
    fill_value: "not covered yet: it is what an index out of range reads"
  jax.numpy.take_along_axis:
    given: arr indices axis
    mode: "not covered yet: only the default rule for indices out of range is tried"
    fill_value: "not covered yet: it is what an index out of range reads"
    wrap_negative_indices: "not covered yet: negative indices always count from the end"
  jax.numpy.tan: {given: x}
  jax.numpy.tanh: {given: x}
  jax.numpy.tensordot: {given: a b axes preferred_element_type}
  jax.numpy.tile: {given: A reps}
  jax.numpy.transpose: {given: a axes}
  jax.numpy.tril: {given: m k}
  jax.numpy.triu: {given: m k}
  jax.numpy.trunc: {given: x}
  jax.numpy.unique:
    given: ar axis
    return_index: "not covered yet: it adds the first occurrences as an output"
    return_inverse: "not covered yet: it is always true"
    return_counts: "not covered yet: it is always true"
    equal_nan: "not covered yet: it is always false"
    size: "not covered yet: it cuts or fills the result"
    fill_value: "not covered yet: it applies only beside size"
    sorted: "not covered yet: only results in order are asked for"
  jax.numpy.unstack: {given: x axis}
  jax.numpy.var:
    given: a axis dtype keepdims correction
    ddof: "covered: it is another spelling of correction"
    where: "not covered yet: it leaves out the elements that a mask excludes"
    mean: "not covered yet: it is a mean that was worked out before"
  jax.numpy.vecdot:
    given: x1 x2 axis
    preferred_element_type: "not covered yet: a wider result is tried in matmul, einsum and tensordot"
  jax.numpy.where:
    given: condition x y
    size: "no effect: it applies only to a call with no x and y"
    fill_value: "no effect: it applies only to a call with no x and y"
  jax.numpy.zeros: {given: shape dtype}
  jax.numpy.zeros_like:
    given: a dtype
    shape: "not covered yet: the result always has the shape of x"
  jax.ops.segment_sum:
    given: data segment_ids num_segments indices_are_sorted
    unique_indices: "not covered yet: it promises that no id repeats"
    bucket_size: "not covered yet: it adds the rows up in groups"
    mode: "not covered yet: only the default rule for ids out of range is tried"
  jax.random.key:
    given: seed
    impl: "not covered yet: only the default generator is tried"
    dtype: "not covered yet: it names the generator too"
  jax.random.randint: {given: key shape minval maxval dtype}
  jax.random.uniform: {given: key shape dtype minval maxval}
  jax.scipy.linalg.expm:
    given: A
    upper_triangular: "not covered yet: a promise, which selects another solver"
    max_squarings: "not covered yet: past it the result is NaN"
  jax.scipy.linalg.lu:
    given: a
    permute_l: "not covered yet: it multiplies P into L"
    overwrite_a: "no effect: JAX ignores it"
    check_finite: "no effect: JAX ignores it"
  jax.scipy.linalg.solve_triangular:
    given: a b lower unit_diagonal
    trans: "not covered yet: it transposes a"
    overwrite_b: "no effect: JAX ignores it"
    debug: "no effect: JAX ignores it"
    check_finite: "no effect: JAX ignores it"
  jax.scipy.special.digamma: {given: x}
  jax.scipy.special.erf: {given: x}
  jax.scipy.special.erfc: {given: x}
  jax.scipy.special.erfinv: {given: x}
  jax.scipy.special.gammaln: {given: x}
  jax.scipy.special.logit: {given: x}
  jax.scipy.special.xlogy: {given: x y}
