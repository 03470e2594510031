# The parameters of each function that the native bindings call. docs/signatures.md explains this file.
everywhere:
  out: "not covered yet: a function that does not have it under given is never called with it"
helpers: [torch.tensor, torch.manual_seed, torch.get_default_device, torch.compiler.is_compiling]
functions:
  torch.Tensor.to:
    given: self dtype
    device: "no effect: it moves the tensor"
    non_blocking: "no effect: it lets a copy between devices return early"
    copy: "not covered yet: it makes a new tensor even of the same dtype"
    memory_format: "not covered yet: it sets the strides of the result"
    other: "not covered yet: it takes the dtype from a tensor"
    layout: "not covered yet: only strided tensors are made"
    pin_memory: "no effect: it pins the memory of the result"
  torch._native_batch_norm_legit:
    given: input weight bias training momentum eps
    running_mean: "not covered yet: running statistics are updated only through batch_norm"
    running_var: "not covered yet: running statistics are updated only through batch_norm"
  torch._native_batch_norm_legit_no_training: {given: input weight bias running_mean running_var momentum eps}
  torch._foreach_addcdiv:
    given: self tensor1 tensor2 value
    scalars: "not covered yet: it gives each tensor a value of its own"
  torch._foreach_addcmul:
    given: self tensor1 tensor2 value
    scalars: "not covered yet: it gives each tensor a value of its own"
  torch._int_mm:
    given: self mat2
    out: "not covered yet: the binding has no form out"
  torch._scaled_mm:
    given: self mat2 scale_a scale_b bias out_dtype
    scale_result: "not covered yet: it scales a result in float8"
    use_fast_accum: "not covered yet: it lets a GPU keep the whole sum in fewer bits"
  torch.abs: {given: self out}
  torch.acos: {given: self out}
  torch.acosh: {given: self out}
  torch.add: {given: self other alpha out}
  torch.addcdiv: {given: self tensor1 tensor2 value out}
  torch.addcmul: {given: self tensor1 tensor2 value out}
  torch.addmm:
    given: self mat1 mat2 beta alpha out
    out_dtype: "not covered yet: a float32 result of 16-bit matrices is tried in matmul alone"
  torch.all: {given: self dim keepdim out}
  torch.amax: {given: self dim keepdim}
  torch.amin: {given: self dim keepdim}
  torch.angle: {given: self out}
  torch.any: {given: self dim keepdim out}
  torch.arange:
    given: end dtype start step
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.argmax: {given: self dim keepdim out}
  torch.argmin: {given: self dim keepdim out}
  torch.argsort:
    given: self dim descending
    stable: "not covered yet: it is always true, since the order of ties is otherwise open"
  torch.as_strided: {given: self size stride storage_offset}
  torch.asarray:
    given: obj dtype copy
    device: "no effect: it says where the result lies, which --device decides"
    requires_grad: "no effect: it makes the result a leaf for gradients"
  torch.asin: {given: self out}
  torch.asinh: {given: self out}
  torch.atan: {given: self out}
  torch.atan2: {given: self other out}
  torch.atanh: {given: self out}
  torch.bernoulli:
    given: self p
    generator: "not covered yet: the global generator is seeded instead"
  torch.bincount: {given: self weights minlength}
  torch.bitwise_and: {given: self other out}
  torch.bitwise_left_shift: {given: self other out}
  torch.bitwise_not: {given: self out}
  torch.bitwise_or: {given: self other out}
  torch.bitwise_right_shift: {given: self other out}
  torch.bitwise_xor: {given: self other out}
  torch.bmm: {given: self mat2 out_dtype}
  torch.broadcast_tensors: {given: tensors}
  torch.broadcast_to: {given: self size}
  torch.bucketize:
    given: self boundaries right
    out_int32: "not covered yet: only the default dtype of the indices is tried"
  torch.cat: {given: tensors dim out}
  torch.cdist: {given: x1 x2 p compute_mode}
  torch.ceil: {given: self out}
  torch.clamp: {given: self min max out}
  torch.conj: {given: self}
  torch.conj_physical: {given: self out}
  torch.copysign: {given: self other out}
  torch.cos: {given: self out}
  torch.cosh: {given: self out}
  torch.count_nonzero: {given: self dim}
  torch.cummax: {given: self dim}
  torch.cummin: {given: self dim}
  torch.cumprod: {given: self dim dtype out}
  torch.cumsum: {given: self dim dtype out}
  torch.diagonal: {given: self offset dim1 dim2}
  torch.diff: {given: self n dim prepend append out}
  torch.digamma: {given: self out}
  torch.div: {given: self other rounding_mode out}
  torch.divide: {given: self other rounding_mode out}
  torch.einsum: {given: args}
  torch.empty:
    given: size dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
    memory_format: "not covered yet: only the default order of the result in memory is tried"
  torch.empty_like:
    given: self dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
    memory_format: "not covered yet: only the default order of the result in memory is tried"
  torch.eq: {given: self other out}
  torch.erf: {given: self out}
  torch.erfc: {given: self out}
  torch.erfinv: {given: self out}
  torch.exp: {given: self out}
  torch.exp2: {given: self out}
  torch.expm1: {given: self out}
  torch.eye:
    given: n dtype m
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.fake_quantize_per_channel_affine: {given: self scale zero_point axis quant_min quant_max}
  torch.fake_quantize_per_tensor_affine: {given: self scale zero_point quant_min quant_max}
  torch.fft.fft: {given: self n dim norm out}
  torch.fft.fftfreq:
    given: n d dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.fft.fftn: {given: self s dim norm out}
  torch.fft.fftshift: {given: self dim}
  torch.fft.hfft: {given: self n dim norm out}
  torch.fft.ifft: {given: self n dim norm out}
  torch.fft.ifftn: {given: self s dim norm out}
  torch.fft.ifftshift: {given: self dim}
  torch.fft.ihfft: {given: self n dim norm out}
  torch.fft.irfft: {given: self n dim norm out}
  torch.fft.irfftn: {given: self s dim norm out}
  torch.fft.rfft: {given: self n dim norm out}
  torch.fft.rfftfreq:
    given: n d dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.fft.rfftn: {given: self s dim norm out}
  torch.fill: {given: self value}
  torch.flatten: {given: self start_dim end_dim}
  torch.flip: {given: self dims}
  torch.floor: {given: self out}
  torch.floor_divide: {given: self other out}
  torch.fmax: {given: self other out}
  torch.fmin: {given: self other out}
  torch.fmod: {given: self other out}
  torch.frac: {given: self out}
  torch.frexp: {given: self}
  torch.full:
    given: size fill_value dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.full_like:
    given: self fill_value dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
    memory_format: "not covered yet: only the default order of the result in memory is tried"
  torch.gather:
    given: self dim index out
    sparse_grad: "not covered yet: it makes the gradient a sparse tensor"
  torch.gcd: {given: self other out}
  torch.greater: {given: self other out}
  torch.greater_equal: {given: self other out}
  torch.gru_cell: {given: input hx w_ih w_hh b_ih b_hh}
  torch.heaviside: {given: self values out}
  torch.histc: {given: self bins min max}
  torch.histogram:
    given: self bins range
    weight: "not covered yet: each element counts by it"
    density: "not covered yet: it scales the counts to an area of 1"
  torch.hypot: {given: self other out}
  torch.i0: {given: self out}
  torch.imag: {given: self}
  torch.index_add: {given: self dim index source alpha out}
  torch.index_put: {given: self indices values accumulate}
  torch.index_select: {given: self dim index out}
  torch.isclose: {given: self other rtol atol equal_nan}
  torch.isfinite: {given: self}
  torch.isin:
    given: elements test_elements test_element invert out
    element: "not covered yet: x is never a Python number"
    assume_unique: "not covered yet: it skips the search for repeats"
  torch.isinf: {given: self}
  torch.isnan: {given: self}
  torch.kron: {given: self other out}
  torch.ldexp: {given: self other out}
  torch.lerp: {given: self end weight out}
  torch.less: {given: self other out}
  torch.less_equal: {given: self other out}
  torch.lgamma: {given: self out}
  torch.linalg.cholesky: {given: self upper out}
  torch.linalg.cross: {given: self other dim out}
  torch.linalg.det: {given: A out}
  torch.linalg.eigh:
    given: self
    UPLO: "not covered yet: only the lower triangle is named"
  torch.linalg.eigvalsh:
    given: self out
    UPLO: "not covered yet: only the lower triangle is named"
  torch.linalg.inv: {given: A out}
  torch.linalg.lstsq:
    given: self b rcond
    driver: "not covered yet: it chooses among the algorithms of LAPACK"
  torch.linalg.lu:
    given: A
    pivot: "not covered yet: rows are always swapped"
  torch.linalg.matrix_exp: {given: self}
  torch.linalg.matrix_norm:
    given: self ord keepdim
    dim: "not covered yet: the matrices are always in the last two axes"
    dtype: "not covered yet: it is tried in vector_norm alone"
  torch.linalg.matrix_power: {given: self n out}
  torch.linalg.matrix_rank:
    given: self input rtol
    tol: "not covered yet: an older name for atol"
    atol: "not covered yet: only the relative cutoff is tried"
    hermitian: "not covered yet: a promise, which selects another kernel"
  torch.linalg.pinv:
    given: self rtol
    rcond: "covered: an older name for rtol"
    atol: "not covered yet: only the relative cutoff is tried"
    hermitian: "not covered yet: a promise, which selects another kernel"
  torch.linalg.qr: {given: A mode}
  torch.linalg.slogdet: {given: A}
  torch.linalg.solve:
    given: A B out
    left: "not covered yet: it solves x @ a = b"
  torch.linalg.solve_triangular:
    given: self B upper unitriangular out
    left: "not covered yet: it solves x @ a = b"
  torch.linalg.svd:
    given: A full_matrices
    driver: "not covered yet: it chooses among the algorithms of cuSOLVER"
  torch.linalg.svdvals:
    given: A out
    driver: "not covered yet: it chooses among the algorithms of cuSOLVER"
  torch.linalg.vecdot: {given: x y dim out}
  torch.linalg.vector_norm: {given: self ord dim keepdim dtype out}
  torch.linspace:
    given: start end steps dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.log: {given: self out}
  torch.log10: {given: self out}
  torch.log1p: {given: self out}
  torch.log2: {given: self out}
  torch.log_softmax: {given: self dim dtype out}
  torch.logaddexp: {given: self other out}
  torch.logcumsumexp: {given: self dim out}
  torch.logical_and: {given: self other out}
  torch.logical_not: {given: self out}
  torch.logical_or: {given: self other out}
  torch.logical_xor: {given: self other out}
  torch.logit: {given: self eps out}
  torch.logsumexp: {given: self dim keepdim out}
  torch.lstm_cell: {given: input hx w_ih w_hh b_ih b_hh}
  torch.masked_fill: {given: self mask value}
  torch.masked_scatter: {given: self mask source}
  torch.masked_select: {given: self mask out}
  torch.matmul: {given: self other out}
  torch.max:
    given: self dim keepdim
    other: "covered: with it the call is that of the op maximum"
  torch.maximum: {given: self other out}
  torch.mean: {given: self dtype dim keepdim out}
  torch.median: {given: self dim keepdim}
  torch.meshgrid: {given: tensors indexing}
  torch.min:
    given: self dim keepdim
    other: "covered: with it the call is that of the op minimum"
  torch.minimum: {given: self other out}
  torch.mm: {given: self mat2 out_dtype}
  torch.moveaxis: {given: self source destination}
  torch.multinomial:
    given: self num_samples replacement
    generator: "not covered yet: the global generator is seeded instead"
  torch.multiply: {given: self other out}
  torch.nan_to_num: {given: self nan posinf neginf out}
  torch.nansum: {given: self dim keepdim dtype}
  torch.native_dropout: {given: input p train}
  torch.neg: {given: self out}
  torch.nextafter: {given: self other out}
  torch.nn.functional.adaptive_avg_pool1d: {given: self output_size}
  torch.nn.functional.adaptive_avg_pool2d: {given: input output_size}
  torch.nn.functional.adaptive_avg_pool3d: {given: input output_size}
  torch.nn.functional.adaptive_max_pool2d:
    given: input output_size
    return_indices: "not covered yet: the indices are tested only by the gradient"
  torch.nn.functional.affine_grid: {given: theta size align_corners}
  torch.nn.functional.avg_pool1d: {given: self kernel_size stride padding ceil_mode count_include_pad}
  torch.nn.functional.avg_pool2d: {given: self kernel_size stride padding ceil_mode count_include_pad divisor_override}
  torch.nn.functional.avg_pool3d: {given: self kernel_size stride padding ceil_mode count_include_pad divisor_override}
  torch.nn.functional.batch_norm:
    given: input running_mean running_var weight bias training eps
    momentum: "not covered yet: it weighs the update of the running statistics"
  torch.nn.functional.binary_cross_entropy:
    given: input target weight reduction
    size_average: "covered: it is a deprecated spelling of reduction"
    reduce: "covered: it is a deprecated spelling of reduction"
  torch.nn.functional.binary_cross_entropy_with_logits:
    given: input target weight reduction pos_weight
    size_average: "covered: it is a deprecated spelling of reduction"
    reduce: "covered: it is a deprecated spelling of reduction"
  torch.nn.functional.conv1d: {given: input weight bias stride padding dilation groups}
  torch.nn.functional.conv2d: {given: input weight bias stride padding dilation groups}
  torch.nn.functional.conv3d: {given: input weight bias stride padding dilation groups}
  torch.nn.functional.conv_transpose1d: {given: input weight bias stride padding output_padding groups dilation}
  torch.nn.functional.conv_transpose2d: {given: input weight bias stride padding output_padding groups dilation}
  torch.nn.functional.conv_transpose3d: {given: input weight bias stride padding output_padding groups dilation}
  torch.nn.functional.cosine_similarity: {given: x1 x2 dim eps}
  torch.nn.functional.cross_entropy:
    given: input target weight ignore_index reduction label_smoothing
    size_average: "covered: it is a deprecated spelling of reduction"
    reduce: "covered: it is a deprecated spelling of reduction"
  torch.nn.functional.dropout: {given: input p training inplace}
  torch.nn.functional.ctc_loss: {given: log_probs targets input_lengths target_lengths blank reduction zero_infinity}
  torch.nn.functional.elu:
    given: input alpha
    inplace: "covered: the form inplace calls the same kernel"
  torch.nn.functional.elu_:
    given: self alpha
    scale: "not covered yet: it scales the result"
    input_scale: "not covered yet: it scales x under the exponential"
  torch.nn.functional.embedding:
    given: input weight padding_idx
    max_norm: "not covered yet: it rescales the rows that are too long"
    norm_type: "not covered yet: the norm of max_norm"
    scale_grad_by_freq: "not covered yet: it divides the gradient by the count of each index"
    sparse: "not covered yet: it makes the gradient a sparse tensor"
  torch.nn.functional.embedding_bag:
    given: input weight offsets mode per_sample_weights padding_idx
    max_norm: "not covered yet: it rescales the rows that are too long"
    norm_type: "not covered yet: the norm of max_norm"
    scale_grad_by_freq: "not covered yet: it divides the gradient by the count of each index"
    sparse: "not covered yet: it makes the gradient a sparse tensor"
    include_last_offset: "not covered yet: a further offset ends the last bag"
  torch.nn.functional.fold: {given: input output_size kernel_size dilation padding stride}
  torch.nn.functional.gelu: {given: self approximate}
  torch.nn.functional.glu: {given: input dim}
  torch.nn.functional.grid_sample:
    given: input grid padding_mode align_corners
    mode: "not covered yet: bilinear and nearest are tried, and bicubic is not"
  torch.nn.functional.group_norm: {given: input num_groups weight bias eps}
  torch.nn.functional.grouped_mm:
    given: mat_a mat_b offs
    bias: "not covered yet: it is added to the product of each group"
    out_dtype: "not covered yet: the result always has the dtype of the operands"
  torch.nn.functional.hardsigmoid: {given: input inplace}
  torch.nn.functional.hardswish: {given: input inplace}
  torch.nn.functional.hardtanh:
    given: input min_val max_val
    inplace: "covered: the form inplace calls the same kernel"
  torch.nn.functional.hardtanh_: {given: self min_val max_val}
  torch.nn.functional.huber_loss:
    given: input target reduction delta
    weight: "not covered yet: it weighs each element"
  torch.nn.functional.instance_norm:
    given: input weight bias eps
    running_mean: "not covered yet: running statistics are tried in batch_norm alone"
    running_var: "not covered yet: running statistics are tried in batch_norm alone"
    use_input_stats: "not covered yet: running statistics are tried in batch_norm alone"
    momentum: "not covered yet: running statistics are tried in batch_norm alone"
  torch.nn.functional.interpolate:
    given: input size align_corners antialias
    scale_factor: "not covered yet: the size is always given, and a factor places the samples otherwise"
    mode: "not covered yet: of its modes only nearest, nearest-exact, bilinear, bicubic and trilinear are tried"
    recompute_scale_factor: "not covered yet: it applies only beside scale_factor"
  torch.nn.functional.kl_div:
    given: input target reduction log_target
    size_average: "covered: it is a deprecated spelling of reduction"
    reduce: "covered: it is a deprecated spelling of reduction"
  torch.nn.functional.l1_loss:
    given: input target reduction
    size_average: "covered: it is a deprecated spelling of reduction"
    reduce: "covered: it is a deprecated spelling of reduction"
    weight: "not covered yet: it weighs each element"
  torch.nn.functional.layer_norm: {given: input normalized_shape weight bias eps}
  torch.nn.functional.leaky_relu:
    given: input negative_slope
    inplace: "covered: the form inplace calls the same kernel"
  torch.nn.functional.leaky_relu_: {given: self negative_slope}
  torch.nn.functional.linear: {given: input weight bias}
  torch.nn.functional.linear_cross_entropy:
    given: input linear_weight target linear_bias reduction ignore_index label_smoothing options
    weight: "not covered yet: it weighs the classes"
  torch.nn.functional.log_softmax:
    given: input dim dtype
    _stacklevel: "no effect: it places a warning"
  torch.nn.functional.logsigmoid: {given: self}
  torch.nn.functional.max_pool1d: {given: input kernel_size stride padding dilation ceil_mode return_indices}
  torch.nn.functional.max_pool2d: {given: input kernel_size stride padding dilation ceil_mode return_indices}
  torch.nn.functional.max_pool3d: {given: input kernel_size stride padding dilation ceil_mode return_indices}
  torch.nn.functional.mish: {given: input inplace}
  torch.nn.functional.mse_loss:
    given: input target reduction
    size_average: "covered: it is a deprecated spelling of reduction"
    reduce: "covered: it is a deprecated spelling of reduction"
    weight: "not covered yet: it weighs each element"
  torch.nn.functional.nll_loss:
    given: input target weight ignore_index reduction
    size_average: "covered: it is a deprecated spelling of reduction"
    reduce: "covered: it is a deprecated spelling of reduction"
  torch.nn.functional.normalize: {given: input p dim eps}
  torch.nn.functional.one_hot: {given: self num_classes}
  torch.nn.functional.pad: {given: input pad mode value}
  torch.nn.functional.pdist: {given: self p}
  torch.nn.functional.pixel_shuffle: {given: self upscale_factor}
  torch.nn.functional.pixel_unshuffle: {given: self downscale_factor}
  torch.nn.functional.prelu: {given: self weight}
  torch.nn.functional.relu:
    given: input
    inplace: "covered: the form inplace calls the same kernel"
  torch.nn.functional.relu6: {given: input inplace}
  torch.nn.functional.rms_norm: {given: input normalized_shape weight eps}
  torch.nn.functional.scaled_dot_product_attention:
    given: query key value attn_mask is_causal scale enable_gqa
    dropout_p: "no reference: dropout is random, and the spec is of the op without it"
  torch.nn.functional.selu:
    given: input
    inplace: "covered: the form inplace calls the same kernel"
  torch.nn.functional.silu: {given: input inplace}
  torch.nn.functional.smooth_l1_loss:
    given: input target reduction beta
    size_average: "covered: it is a deprecated spelling of reduction"
    reduce: "covered: it is a deprecated spelling of reduction"
  torch.nn.functional.softmax:
    given: input dim dtype
    _stacklevel: "no effect: it places a warning"
  torch.nn.functional.softplus: {given: self beta threshold}
  torch.nn.functional.unfold: {given: input kernel_size dilation padding stride}
  torch.nn.init.trunc_normal_:
    given: tensor mean std a b
    generator: "not covered yet: the global generator is seeded instead"
  torch.nn.utils.clip_grad_norm_:
    given: parameters max_norm foreach
    norm_type: "not covered yet: only the Euclidean norm is tried"
    error_if_nonfinite: "not covered yet: it raises where the norm is not finite"
  torch.nonzero: {given: self}
  torch.nonzero_static:
    given: self size
    fill_value: "not covered yet: it is always -1"
  torch.normal:
    given: mean std size dtype
    self: "covered: the form generator of normal fills a tensor"
    generator: "not covered yet: the global generator is seeded instead"
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.not_equal: {given: self other out}
  torch.ones:
    given: size dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.ones_like:
    given: self dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
    memory_format: "not covered yet: only the default order of the result in memory is tried"
  torch.ops.aten.copy:
    given: self src
    non_blocking: "no effect: it lets a copy between devices return early"
  torch.ops.quantized_decomposed.dequantize_per_channel:
    given: input scales zero_points axis dtype
    quant_min: "not covered yet: it is always the least value of the dtype"
    quant_max: "not covered yet: it is always the largest value of the dtype"
    out_dtype: "not covered yet: the result is always float32"
  torch.ops.quantized_decomposed.dequantize_per_tensor:
    given: input scale zero_point dtype
    quant_min: "not covered yet: it is always the least value of the dtype"
    quant_max: "not covered yet: it is always the largest value of the dtype"
    out_dtype: "not covered yet: the result is always float32"
  torch.ops.quantized_decomposed.quantize_per_channel:
    given: input scales zero_points axis dtype
    quant_min: "not covered yet: it is always the least value of the dtype"
    quant_max: "not covered yet: it is always the largest value of the dtype"
  torch.ops.quantized_decomposed.quantize_per_tensor:
    given: input scale zero_point dtype
    quant_min: "not covered yet: it is always the least value of the dtype"
    quant_max: "not covered yet: it is always the largest value of the dtype"
  torch.outer: {given: self vec2 out}
  torch.permute: {given: self dims}
  torch.positive: {given: self}
  torch.pow: {given: self exponent out}
  torch.prod: {given: self dtype dim keepdim}
  torch.quantile: {given: self q dim keepdim interpolation}
  torch.rand:
    given: size dtype
    generator: "not covered yet: the global generator is seeded instead"
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.randint:
    given: low high size dtype
    generator: "not covered yet: the global generator is seeded instead"
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.randn:
    given: size dtype
    generator: "not covered yet: the global generator is seeded instead"
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.randperm:
    given: n dtype
    generator: "not covered yet: the global generator is seeded instead"
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.real: {given: self}
  torch.reciprocal: {given: self out}
  torch.remainder: {given: self other out}
  torch.repeat_interleave: {given: repeats output_size self dim}
  torch.reshape: {given: self shape}
  torch.roll: {given: self shifts dims}
  torch.round: {given: self decimals out}
  torch.rsqrt: {given: self out}
  torch.scatter:
    given: self dim index src out
    value: "not covered yet: the updates are always a tensor"
    reduce: "not covered yet: a deprecated way to add or multiply, which is tried through scatter_reduce alone"
  torch.scatter_add: {given: self dim index src out}
  torch.scatter_reduce: {given: self dim index src reduce include_self}
  torch.searchsorted:
    given: sorted_sequence self side sorter out
    out_int32: "not covered yet: only the default dtype of the indices is tried"
    right: "covered: it is another spelling of side"
  torch.select_scatter: {given: self src dim index}
  torch.selu_: {given: self}
  torch.sgn: {given: self out}
  torch.sigmoid: {given: self out}
  torch.sign: {given: self}
  torch.signbit: {given: self out}
  torch.sin: {given: self out}
  torch.sinc: {given: self out}
  torch.sinh: {given: self out}
  torch.slice_scatter: {given: self src dim start end step}
  torch.softmax: {given: self dim dtype out}
  torch.sort:
    given: self dim descending
    stable: "no effect: it orders ties, and the op sort has only the values"
  torch.split: {given: tensor split_size_or_sections dim}
  torch.sqrt: {given: self out}
  torch.square: {given: self out}
  torch.squeeze: {given: self dim}
  torch.stack: {given: tensors dim out}
  torch.std:
    given: self dim keepdim correction
    unbiased: "covered: it is an older spelling of correction"
  torch.stft:
    given: input n_fft hop_length win_length window center pad_mode normalized onesided return_complex
    align_to_window: "not covered yet: it places the frames by the window, and not by n_fft"
  torch.subtract: {given: self other alpha out}
  torch.sum: {given: self dim keepdim dtype out}
  torch.tan: {given: self out}
  torch.tanh: {given: self out}
  torch.tensor_split:
    given: self sections dim
    indices: "not covered yet: unequal parts are tried through torch.split alone"
    tensor_indices_or_sections: "not covered yet: the number of parts is never a tensor"
  torch.tensordot: {given: a b dims out}
  torch.tile: {given: self dims}
  torch.topk:
    given: self k dim largest
    sorted: "not covered yet: only results in order are asked for"
  torch.trace: {given: self}
  torch.tril: {given: self diagonal out}
  torch.triu: {given: self diagonal out}
  torch.trunc: {given: self out}
  torch.unbind: {given: self dim}
  torch.unflatten: {given: self dim sizes}
  torch.unique:
    given: input dim
    sorted: "not covered yet: only results in order are asked for"
    return_inverse: "not covered yet: it is always true"
    return_counts: "not covered yet: it is always true"
  torch.unsqueeze: {given: self dim}
  torch.var:
    given: self dim keepdim correction
    unbiased: "covered: it is an older spelling of correction"
  torch.where: {given: condition self other}
  torch.xlogy: {given: self other out}
  torch.zeros:
    given: size dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
  torch.zeros_like:
    given: self dtype
    layout: "not covered yet: only strided tensors are made"
    device: "no effect: it says where the result lies, which --device decides"
    pin_memory: "no effect: it pins the memory of the result"
    memory_format: "not covered yet: only the default order of the result in memory is tried"
