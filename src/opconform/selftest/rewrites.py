"""The rewrites that the selftest plants in a `torch.compile` backend. Their code is in `planted/compiler`."""

from dataclasses import dataclass

from opconform.selftest.kernel import Kernel


@dataclass(frozen=True, kw_only=True)
class Rewrite(Kernel):
    needs: tuple[str, ...]  # a program that it can act on has these ops; `a|b` is either, and `write` any write
    mode: str = "compiled"


# By module, each function with what it needs.
_WRONG = {
    "algebra": {
        "cast_and_back_dropped": "astype astype",
        "narrow_sum_does_not_wrap": "add|subtract|multiply astype",
        "cast_moved_before_a_product": "multiply astype",
        "narrow_product_widened": "matmul",
        "divide_then_multiply_cancelled": "floor_divide multiply",
        "floor_divisions_merged": "floor_divide floor_divide",
        "remainder_of_a_remainder_dropped": "remainder remainder",
        "index_division_truncates": "arange floor_divide",
        "shifts_cancelled": "bitwise_right_shift bitwise_left_shift",
        "root_of_a_square_dropped": "square sqrt",
        "negation_moved_past_a_maximum": "negative max|min",
        "factor_moved_past_relu": "multiply relu",
        "magnitude_of_a_product_dropped": "multiply abs",
        "comparison_divided_through": "multiply less|greater",
        "negated_comparison_loses_equality": "greater logical_not",
        "differences_reassociated": "subtract subtract",
        "clamps_merged": "clip clip",
        "matrices_commuted": "matmul matmul add",
        "operands_sorted_in_cse": "subtract subtract",
        "attributes_ignored_in_cse": "cumulative_sum|flip|roll|tril|softmax cumulative_sum|flip|roll|tril|softmax",
    },
    "movement": {
        "inner_step_forgotten_in_the_offset": "slice slice",
        "permutations_composed_backwards": "permute_dims permute_dims",
        "reshape_ignores_a_permutation": "permute_dims reshape",
        "reduction_ignores_a_permutation": "permute_dims sum|max",
        "transpose_folded_into_the_wrong_operand": "permute_dims matmul",
        "flips_cancelled_on_any_axis": "flip flip",
        "rolls_merged_on_any_axis": "roll roll",
        "flip_moved_past_a_scan": "flip cumulative_sum",
        "pad_and_crop_cancelled": "pad slice",
        "pads_merged_with_one_value": "pad pad",
        "pad_moved_past_a_pointwise_op": "pad negative|abs|relu",
        "pad_folded_into_a_convolution": "pad conv2d",
        "split_and_join_cancelled": "split concat",
        "nested_joins_flattened_in_reverse": "concat concat",
        "sum_of_a_broadcast_not_scaled": "broadcast_to sum",
        "second_reduction_keeps_the_old_axes": "sum sum",
    },
    "fusion": {
        "tail_skips_the_producer": "add|subtract|multiply sum|max",
        "masked_lanes_count_as_zero": "add|subtract|multiply|negative max",
        "last_chunk_of_a_long_row_lost": "multiply sum",
        "wrong_from_rank_7": "multiply sum",
        "transposed_tile_read_in_order": "permute_dims add|multiply",
        "bias_added_along_the_other_axis": "matmul add",
        "bias_minus_product_swapped": "matmul subtract",
        "activation_before_the_bias": "matmul add relu",
        "convolution_bias_lost_in_the_norm": "conv2d batch_norm",
        "softmax_matched_on_any_axes": "exp sum divide",
        "attention_matched_on_any_axis": "softmax matmul",
        "silu_matched_on_any_operand": "sigmoid multiply",
        "epsilon_moved_under_the_root": "mean sqrt add",
        "selection_taken_for_a_maximum": "greater where",
        "product_with_ones_loses_its_broadcast": "full add|multiply",
        "intermediate_kept_in_16_bits": "add|multiply|divide add|subtract|multiply",
    },
    "memory": {
        "write_to_an_input_not_copied_back": "write",
        "write_through_a_diagonal_lost": "diagonal write",
        "strided_write_made_dense": "slice write",
        "copy_between_inputs_put_off": "overwrite write",
        "read_sunk_past_a_write": "multiply write",
        "read_reused_across_a_write": "multiply multiply write",
        "other_view_not_refreshed": "multiply write write",
        "update_fused_into_its_own_target": "multiply write",
        "neutral_op_returns_its_operand": "add|multiply write",
        "join_of_one_returns_its_operand": "concat write",
        "equal_outputs_share_a_buffer": "negative|abs|square negative|abs|square write",
        "output_view_copied": "slice|permute_dims|diagonal overwrite",
        "buffer_reused_before_its_last_reader": "add|multiply add|multiply add|multiply",
        "buffer_of_an_output_reused": "add|subtract|multiply|negative add|subtract|multiply|abs",
        "buffer_reused_through_a_view_of_an_input": "permute_dims|slice|reshape add|multiply|negative",
        "scatter_made_in_place": "scatter|scatter_add|index_put",
    },
    "staleness": {
        "factor_of_the_first_call": "multiply",
        "bound_of_the_second_call": "multiply clip",
        "pad_value_of_the_first_call": "pad",
        "equal_numbers_taken_for_one": "add|multiply add|multiply",
        "mean_divides_by_the_first_length": "mean",
        "loop_ends_at_the_first_length": "add|multiply",
        "stride_of_the_first_call": "permute_dims",
        "negative_index_of_the_first_call": "flip",
        "empty_sum_keeps_the_last_result": "sum",
    },
}
_RIGHT = {
    "fused_multiply_add": "multiply add|subtract",
    "chains_in_a_wider_dtype": "multiply|divide add|subtract|multiply|divide",
    "rounding_cast_dropped": "astype astype",
    "sum_in_another_order": "sum",
    "bias_fused_into_the_product": "matmul add",
    "softmax_matched": "exp sum divide",
    "adding_zero_is_a_copy": "add",
    "dead_buffer_reused": "add|multiply add|subtract|multiply",
    "results_in_another_layout": "add|multiply",
}


def _rewrite(module: str, function: str, needs: str) -> Rewrite:
    name, mode = f"rewrite-{function.replace('_', '-')}", "dynamic" if module == "staleness" else "compiled"
    return Rewrite(name, f"{module}.{function}", is_right=module == "right", needs=tuple(needs.split()), mode=mode)


REWRITES = {
    rewrite.name: rewrite
    for module, functions in (_WRONG | {"right": _RIGHT}).items()
    for rewrite in (_rewrite(module, *each) for each in functions.items())
}
