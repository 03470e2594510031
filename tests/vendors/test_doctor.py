def test_each_mistake_of_an_adapter_is_named(cli):
    result = cli("doctor", "--framework=plain:Mistaken", "--device=npu", "--op=add,exp,matmul,pad")
    assert result.exit_code == 1
    for mistake in [
        "`has_gradients` promises a `gradients` method",
        "int8: int8[] came back as int8[1]",
        "int64: 9223372036854775807 came back as",
        "float64: `dtype_of` says float32",
        "there is no `fallback` method",
        "--device=absent:99 was accepted",
        "no spec for resahpe;",
        "matmul: must take (a, b)",
        "pad: there is no numpy.padd",
        "exp in float16 is refused with 'ValueError",
        "add: `no_kernel` also matches the refusal of an invalid call",
    ]:
        assert mistake in result.output


def test_a_sound_adapter_passes(cli):
    result = cli("doctor", "--framework=plain:Plain", "--device=npu", "--op=exp")
    assert result.exit_code == 0
    assert "ok    round trips of 14 dtypes" in result.output


def test_an_adapter_that_cannot_load_is_bad_input(cli):
    result = cli("doctor", "--framework=plain:Absent")
    assert result.exit_code == 4
    assert "has no attribute 'Absent'" in result.output
