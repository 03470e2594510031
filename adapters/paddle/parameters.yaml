# The parameters of each function that the native bindings call. docs/signatures.md explains this file.
everywhere:
  name: "no effect: it labels the op in a graph"
  out: "not covered yet: no binding of Paddle has the form out"
  device: "no effect: it says where the result lies, which --device decides"
  pin_memory: "no effect: it pins the memory of the result"
  requires_grad: "no effect: it makes the result a leaf for gradients"
  data_format: "not covered yet: only one order of the axes is tried"
helpers: [paddle.to_tensor, paddle.is_tensor, paddle.seed, paddle.in_dynamic_mode, paddle.static.default_main_program]
functions:
  paddle.abs: {given: x}
  paddle.acos: {given: x}
  paddle.acosh: {given: x}
  paddle.add: {given: x y alpha}
  paddle.addmm: {given: input x y beta alpha}
  paddle.all: {given: x axis keepdim}
  paddle.amax: {given: x axis keepdim}
  paddle.amin: {given: x axis keepdim}
  paddle.angle: {given: x}
  paddle.any: {given: x axis keepdim}
  paddle.arange: {given: start end step dtype}
  paddle.argmax:
    given: x axis keepdim
    dtype: "not covered yet: only the default dtype of the indices is tried"
  paddle.argmin:
    given: x axis keepdim
    dtype: "not covered yet: only the default dtype of the indices is tried"
  paddle.argsort:
    given: x axis descending
    stable: "not covered yet: it is always true, since the order of ties is otherwise open"
  paddle.as_strided: {given: x shape stride offset}
  paddle.asarray: {given: obj dtype copy}
  paddle.asin: {given: x}
  paddle.asinh: {given: x}
  paddle.atan: {given: x}
  paddle.atan2: {given: x y}
  paddle.atanh: {given: x}
  paddle.bernoulli: {given: x p}
  paddle.bincount: {given: x weights minlength}
  paddle.bitwise_and: {given: x y}
  paddle.bitwise_invert: {given: x}
  paddle.bitwise_left_shift:
    given: x y
    is_arithmetic: "not covered yet: only the arithmetic shift is tried"
  paddle.bitwise_or: {given: x y}
  paddle.bitwise_right_shift:
    given: x y
    is_arithmetic: "not covered yet: only the arithmetic shift is tried"
  paddle.bitwise_xor: {given: x y}
  paddle.broadcast_tensors: {given: input}
  paddle.broadcast_to: {given: x shape}
  paddle.cast: {given: x dtype}
  paddle.cdist: {given: x y p compute_mode}
  paddle.ceil: {given: x}
  paddle.clip: {given: x min max}
  paddle.compat.max:
    given: input args
    kwargs: "covered: the axis and keepdim are given in order"
  paddle.compat.min:
    given: input args
    kwargs: "covered: the axis and keepdim are given in order"
  paddle.concat: {given: x axis}
  paddle.conj: {given: x}
  paddle.copysign: {given: x y}
  paddle.cos: {given: x}
  paddle.cosh: {given: x}
  paddle.count_nonzero: {given: x axis keepdim}
  paddle.cross: {given: x y axis}
  paddle.cummax:
    given: x axis
    dtype: "not covered yet: it is that of the indices, which are tested only by the gradient"
  paddle.cummin:
    given: x axis
    dtype: "not covered yet: it is that of the indices, which are tested only by the gradient"
  paddle.cumprod: {given: x dim dtype}
  paddle.cumsum: {given: x axis dtype}
  paddle.diagonal: {given: x offset axis1 axis2}
  paddle.diff: {given: x n axis prepend append}
  paddle.digamma: {given: x}
  paddle.divide: {given: x y rounding_mode}
  paddle.einsum: {given: equation operands}
  paddle.empty: {given: shape dtype}
  paddle.empty_like: {given: x dtype}
  paddle.equal: {given: x y}
  paddle.erf: {given: x}
  paddle.erfinv: {given: x}
  paddle.exp: {given: x}
  paddle.expm1: {given: x}
  paddle.eye: {given: num_rows num_columns dtype}
  paddle.fft.fft: {given: x n axis norm}
  paddle.fft.fftfreq: {given: n d dtype}
  paddle.fft.fftn: {given: x s axes norm}
  paddle.fft.fftshift: {given: x axes}
  paddle.fft.hfft: {given: x n axis norm}
  paddle.fft.ifft: {given: x n axis norm}
  paddle.fft.ifftn: {given: x s axes norm}
  paddle.fft.ifftshift: {given: x axes}
  paddle.fft.ihfft: {given: x n axis norm}
  paddle.fft.irfft: {given: x n axis norm}
  paddle.fft.irfftn: {given: x s axes norm}
  paddle.fft.rfft: {given: x n axis norm}
  paddle.fft.rfftfreq: {given: n d dtype}
  paddle.fft.rfftn: {given: x s axes norm}
  paddle.flatten: {given: x start_axis stop_axis}
  paddle.flip: {given: x axis}
  paddle.floor: {given: x}
  paddle.floor_divide: {given: x y}
  paddle.fmax: {given: x y}
  paddle.fmin: {given: x y}
  paddle.frac: {given: x}
  paddle.frexp: {given: x}
  paddle.full: {given: shape fill_value dtype}
  paddle.full_like:
    given: x fill_value
    dtype: "not covered yet: the result has the dtype of x"
  paddle.gather: {given: x index axis}
  paddle.gather_nd: {given: x index}
  paddle.gcd: {given: x y}
  paddle.greater_equal: {given: x y}
  paddle.greater_than: {given: x y}
  paddle.heaviside: {given: x y}
  paddle.histogram:
    given: input bins min max
    weight: "not covered yet: each element counts by it"
    density: "not covered yet: it scales the counts to an area of 1"
  paddle.hypot: {given: x y}
  paddle.i0: {given: x}
  paddle.imag: {given: x}
  paddle.index_add: {given: x index axis value alpha}
  paddle.index_put: {given: x indices value accumulate}
  paddle.index_select: {given: x index axis}
  paddle.isclose: {given: x y rtol atol equal_nan}
  paddle.isfinite: {given: x}
  paddle.isin:
    given: x test_x invert
    assume_unique: "not covered yet: it skips the search for repeats"
  paddle.isinf: {given: x}
  paddle.isnan: {given: x}
  paddle.kron: {given: x y}
  paddle.ldexp: {given: x y}
  paddle.lerp: {given: x y weight}
  paddle.less_equal: {given: x y}
  paddle.less_than: {given: x y}
  paddle.lgamma: {given: x}
  paddle.linalg.cholesky: {given: x upper}
  paddle.linalg.det: {given: x}
  paddle.linalg.eigh:
    given: x
    UPLO: "not covered yet: only the lower triangle is named"
  paddle.linalg.eigvalsh:
    given: x
    UPLO: "not covered yet: only the lower triangle is named"
  paddle.linalg.inv: {given: x}
  paddle.linalg.lstsq:
    given: x y rcond
    driver: "not covered yet: it chooses among the algorithms of LAPACK"
  paddle.linalg.lu:
    given: x
    pivot: "not covered yet: rows are always swapped"
    get_infos: "not covered yet: it adds a status as an output"
  paddle.linalg.lu_unpack:
    given: x y
    unpack_ludata: "not covered yet: L and U are always asked for"
    unpack_pivots: "not covered yet: P is always asked for"
  paddle.linalg.matrix_exp: {given: x}
  paddle.linalg.matrix_norm:
    given: x p keepdim
    axis: "not covered yet: the matrices are always in the last two axes"
  paddle.linalg.matrix_power: {given: x n}
  paddle.linalg.matrix_rank:
    given: x rtol
    tol: "not covered yet: an older name for atol"
    atol: "not covered yet: only the relative cutoff is tried"
    hermitian: "not covered yet: a promise, which selects another kernel"
  paddle.linalg.pinv:
    given: x rcond
    hermitian: "not covered yet: a promise, which selects another kernel"
  paddle.linalg.qr: {given: x mode}
  paddle.linalg.slogdet: {given: x}
  paddle.linalg.solve:
    given: x y
    left: "not covered yet: it solves x @ a = b"
  paddle.linalg.svd: {given: x full_matrices}
  paddle.linalg.svdvals: {given: x}
  paddle.linalg.triangular_solve:
    given: x y upper unitriangular
    transpose: "not covered yet: it transposes a"
  paddle.linalg.vecdot: {given: x y axis}
  paddle.linalg.vector_norm: {given: x p axis keepdim dtype}
  paddle.linspace: {given: start stop num dtype}
  paddle.log: {given: x}
  paddle.log10: {given: x}
  paddle.log1p: {given: x}
  paddle.log2: {given: x}
  paddle.logaddexp: {given: x y}
  paddle.logcumsumexp: {given: x axis dtype}
  paddle.logical_and: {given: x y}
  paddle.logical_not: {given: x}
  paddle.logical_or: {given: x y}
  paddle.logical_xor: {given: x y}
  paddle.logit: {given: x eps}
  paddle.logsumexp: {given: x axis keepdim}
  paddle.masked_fill: {given: x mask value}
  paddle.masked_scatter: {given: x mask value}
  paddle.masked_select: {given: x mask}
  paddle.matmul: {given: x y transpose_x transpose_y}
  paddle.matrix_transpose: {given: x}
  paddle.max: {given: x axis keepdim}
  paddle.maximum: {given: x y}
  paddle.mean: {given: x axis keepdim dtype}
  paddle.median: {given: x axis keepdim mode}
  paddle.meshgrid: {given: args kwargs}
  paddle.min: {given: x axis keepdim}
  paddle.minimum: {given: x y}
  paddle.moveaxis: {given: x source destination}
  paddle.multinomial: {given: x num_samples replacement}
  paddle.multiply: {given: x y}
  paddle.nan_to_num: {given: x nan posinf neginf}
  paddle.nansum: {given: x axis dtype keepdim}
  paddle.neg: {given: x}
  paddle.nextafter: {given: x y}
  paddle.nn.functional.adaptive_avg_pool1d: {given: x output_size}
  paddle.nn.functional.adaptive_avg_pool2d: {given: x output_size}
  paddle.nn.functional.adaptive_avg_pool3d: {given: x output_size}
  paddle.nn.functional.adaptive_max_pool2d:
    given: x output_size
    return_mask: "not covered yet: the indices are tested only by the gradient"
  paddle.nn.functional.affine_grid: {given: theta out_shape align_corners}
  paddle.nn.functional.avg_pool1d: {given: x kernel_size stride padding exclusive ceil_mode}
  paddle.nn.functional.avg_pool2d: {given: x kernel_size stride padding ceil_mode exclusive divisor_override}
  paddle.nn.functional.avg_pool3d: {given: x kernel_size stride padding ceil_mode exclusive divisor_override}
  paddle.nn.functional.batch_norm:
    given: x running_mean running_var weight bias training epsilon
    momentum: "not covered yet: it weighs the update of the running statistics"
    use_global_stats: "not covered yet: it uses the running statistics in training"
  paddle.nn.functional.binary_cross_entropy: {given: input label weight reduction}
  paddle.nn.functional.binary_cross_entropy_with_logits: {given: logit label weight reduction pos_weight}
  paddle.nn.functional.conv1d: {given: x weight bias stride padding dilation groups}
  paddle.nn.functional.conv1d_transpose:
    given: x weight bias stride padding output_padding groups dilation
    output_size: "not covered yet: it is another way to give output_padding"
  paddle.nn.functional.conv2d: {given: x weight bias stride padding dilation groups}
  paddle.nn.functional.conv2d_transpose:
    given: x weight bias stride padding output_padding dilation groups
    output_size: "not covered yet: it is another way to give output_padding"
  paddle.nn.functional.conv3d: {given: x weight bias stride padding dilation groups}
  paddle.nn.functional.conv3d_transpose:
    given: x weight bias stride padding output_padding groups dilation
    output_size: "not covered yet: it is another way to give output_padding"
  paddle.nn.functional.cosine_similarity: {given: x1 x2 axis eps}
  paddle.nn.functional.cross_entropy:
    given: input label weight ignore_index reduction soft_label label_smoothing
    axis: "not covered yet: the classes are always last"
    use_softmax: "not covered yet: the input is always logits"
  paddle.nn.functional.dropout:
    given: x p training
    axis: "not covered yet: it shares a mask along the other axes"
    inplace: "not covered yet: it writes into x"
    mode: "not covered yet: only the scaling in training is tried"
  paddle.nn.functional.ctc_loss:
    given: log_probs labels input_lengths label_lengths blank reduction zero_infinity
    norm_by_times: "not covered yet: it divides the gradient by the number of frames"
  paddle.nn.functional.elu: {given: x alpha}
  paddle.nn.functional.elu_: {given: x alpha}
  paddle.nn.functional.embedding:
    given: x weight padding_idx
    max_norm: "not covered yet: it rescales the rows that are too long"
    norm_type: "not covered yet: the norm of max_norm"
    sparse: "not covered yet: it makes the gradient a sparse tensor"
    scale_grad_by_freq: "not covered yet: it divides the gradient by the count of each index"
  paddle.nn.functional.fold: {given: x output_sizes kernel_sizes strides paddings dilations}
  paddle.nn.functional.gelu: {given: x approximate}
  paddle.nn.functional.glu: {given: x axis}
  paddle.nn.functional.grid_sample: {given: x grid mode padding_mode align_corners}
  paddle.nn.functional.group_norm: {given: x num_groups epsilon weight bias}
  paddle.nn.functional.hardsigmoid:
    given: x
    slope: "not covered yet: only the default is tried"
    offset: "not covered yet: only the default is tried"
  paddle.nn.functional.hardswish: {given: x}
  paddle.nn.functional.hardtanh: {given: x min max}
  paddle.nn.functional.hardtanh_: {given: x min max}
  paddle.nn.functional.instance_norm:
    given: x weight bias eps
    running_mean: "not covered yet: running statistics are tried in batch_norm alone"
    running_var: "not covered yet: running statistics are tried in batch_norm alone"
    use_input_stats: "not covered yet: running statistics are tried in batch_norm alone"
    momentum: "not covered yet: running statistics are tried in batch_norm alone"
  paddle.nn.functional.interpolate:
    given: x size align_corners antialias
    scale_factor: "not covered yet: the size is always given, and a factor places the samples otherwise"
    mode: "not covered yet: of its modes only nearest, bilinear, bicubic and trilinear are tried"
    align_mode: "not covered yet: it places the samples otherwise"
    recompute_scale_factor: "not covered yet: it applies only beside scale_factor"
  paddle.nn.functional.kl_div: {given: input label reduction log_target}
  paddle.nn.functional.l1_loss: {given: input label reduction}
  paddle.nn.functional.layer_norm: {given: x normalized_shape weight bias epsilon}
  paddle.nn.functional.leaky_relu: {given: x negative_slope}
  paddle.nn.functional.leaky_relu_: {given: x negative_slope}
  paddle.nn.functional.linear: {given: x weight bias}
  paddle.nn.functional.log_sigmoid: {given: x}
  paddle.nn.functional.log_softmax: {given: x axis dtype}
  paddle.nn.functional.max_pool1d:
    given: x kernel_size stride padding ceil_mode
    return_mask: "not covered yet: it adds the positions as an output"
  paddle.nn.functional.max_pool2d:
    given: x kernel_size stride padding ceil_mode
    return_mask: "not covered yet: it adds the positions as an output"
  paddle.nn.functional.max_pool3d:
    given: x kernel_size stride padding ceil_mode
    return_mask: "not covered yet: it adds the positions as an output"
  paddle.nn.functional.mish: {given: x}
  paddle.nn.functional.mse_loss: {given: input label reduction}
  paddle.nn.functional.nll_loss: {given: input label weight ignore_index reduction}
  paddle.nn.functional.normalize: {given: x p axis epsilon}
  paddle.nn.functional.one_hot: {given: x num_classes}
  paddle.nn.functional.pad:
    given: x pad mode value
    pad_from_left_axis: "not covered yet: it reverses the order of the pads"
  paddle.nn.functional.pixel_shuffle: {given: x upscale_factor data_format}
  paddle.nn.functional.pixel_unshuffle: {given: x downscale_factor data_format}
  paddle.nn.functional.prelu: {given: x weight}
  paddle.nn.functional.relu: {given: x}
  paddle.nn.functional.relu6: {given: x}
  paddle.nn.functional.relu_: {given: x}
  paddle.nn.functional.rms_norm: {given: input normalized_shape weight eps}
  paddle.nn.functional.scaled_dot_product_attention:
    given: query key value attn_mask is_causal scale
    dropout_p: "no reference: dropout is random, and the spec is of the op without it"
    training: "no reference: it switches dropout on"
    backend: "not covered yet: only the default kernel is tried"
    enable_gqa: "not covered yet: it is left at its default, with which grouped heads are tried"
  paddle.nn.functional.selu:
    given: x
    scale: "not covered yet: only the default is tried"
    alpha: "not covered yet: only the default is tried"
  paddle.nn.functional.sigmoid: {given: x}
  paddle.nn.functional.silu:
    given: x
    inplace: "not covered yet: the binding has no form inplace"
  paddle.nn.functional.smooth_l1_loss: {given: input label reduction delta is_huber}
  paddle.nn.functional.softmax: {given: x axis dtype}
  paddle.nn.functional.softmax_:
    given: x axis
    dtype: "not covered yet: only softmax itself gets a dtype"
  paddle.nn.functional.softplus: {given: x beta threshold}
  paddle.nn.functional.swiglu: {given: x y}
  paddle.nn.functional.unfold: {given: x kernel_sizes strides paddings dilations}
  paddle.nn.functional.zeropad2d: {given: x padding}
  paddle.nn.utils.clip_grad_norm_:
    given: parameters max_norm
    norm_type: "not covered yet: only the Euclidean norm is tried"
    error_if_nonfinite: "not covered yet: it raises where the norm is not finite"
  paddle.nonzero:
    given: x
    as_tuple: "not covered yet: it gives one tensor for each axis"
  paddle.not_equal: {given: x y}
  paddle.ones: {given: shape dtype}
  paddle.ones_like: {given: x dtype}
  paddle.outer: {given: x y}
  paddle.pdist: {given: x p}
  paddle.positive: {given: x}
  paddle.pow: {given: x y}
  paddle.prod: {given: x axis keepdim dtype}
  paddle.put_along_axis:
    given: arr indices values axis
    reduce: "not covered yet: reductions are tried through scatter_add and scatter_reduce alone"
    include_self: "not covered yet: it applies only beside reduce"
    broadcast: "not covered yet: it is always true"
  paddle.quantile: {given: x q axis keepdim interpolation}
  paddle.randint: {given: low high shape dtype}
  paddle.randperm:
    given: n dtype
    requires_grad: "no effect: it marks the result as a leaf"
  paddle.real: {given: x}
  paddle.reciprocal: {given: x}
  paddle.remainder: {given: x y}
  paddle.repeat_interleave: {given: x repeats axis output_size}
  paddle.reshape: {given: x shape}
  paddle.roll: {given: x shifts axis}
  paddle.round: {given: x decimals}
  paddle.rsqrt: {given: x}
  paddle.scatter_add: {given: input dim index src}
  paddle.scatter_reduce: {given: input dim index src reduce include_self}
  paddle.searchsorted:
    given: sorted_sequence values side sorter
    out_int32: "not covered yet: only the default dtype of the indices is tried"
    right: "covered: it is another spelling of side"
  paddle.select_scatter: {given: x values axis index}
  paddle.sign: {given: x}
  paddle.signal.stft: {given: x n_fft hop_length win_length window center pad_mode normalized onesided}
  paddle.signbit: {given: x}
  paddle.sin: {given: x}
  paddle.sinc: {given: x}
  paddle.sinh: {given: x}
  paddle.slice_scatter:
    given: x value starts ends strides
    axes: "not covered yet: there is always one axis, counted from the front"
  paddle.sort:
    given: x axis descending
    stable: "not covered yet: it selects another sort, which only argsort tries"
  paddle.split: {given: x num_or_sections axis}
  paddle.sqrt: {given: x}
  paddle.square: {given: x}
  paddle.squeeze: {given: x axis}
  paddle.stack: {given: x axis}
  paddle.std: {given: x axis unbiased keepdim}
  paddle.subtract: {given: x y alpha}
  paddle.sum: {given: x axis dtype keepdim}
  paddle.take_along_axis: {given: arr indices axis broadcast}
  paddle.tan: {given: x}
  paddle.tanh: {given: x}
  paddle.tensor.random.gaussian:
    given: shape mean std dtype
    seed: "not covered yet: the global generator is seeded instead"
    requires_grad: "no effect: it marks the result as a leaf"
  paddle.tensordot: {given: x y axes}
  paddle.tile: {given: x repeat_times}
  paddle.topk:
    given: x k axis largest
    sorted: "not covered yet: only results in order are asked for"
  paddle.trace: {given: x offset axis1 axis2}
  paddle.transpose: {given: x perm}
  paddle.tril: {given: x diagonal}
  paddle.triu: {given: x diagonal}
  paddle.trunc: {given: input}
  paddle.unbind: {given: input axis}
  paddle.unflatten: {given: x axis shape}
  paddle.uniform:
    given: shape dtype min max
    seed: "not covered yet: the global generator is seeded instead"
    requires_grad: "no effect: it marks the result as a leaf"
  paddle.unique:
    given: x axis
    return_index: "not covered yet: it adds the first occurrences as an output"
    return_inverse: "not covered yet: it is always true"
    return_counts: "not covered yet: it is always true"
    dtype: "not covered yet: only the default dtype of the indices is tried"
    sorted: "not covered yet: only results in order are asked for"
  paddle.unsqueeze: {given: x axis}
  paddle.unstack:
    given: x axis
    num: "no effect: it repeats the length of the axis"
  paddle.var:
    given: x axis keepdim correction
    unbiased: "covered: it is an older spelling of correction"
  paddle.where: {given: condition x y}
  paddle.zeros: {given: shape dtype}
  paddle.zeros_like: {given: x dtype}
