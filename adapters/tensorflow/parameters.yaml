# The parameters of each function that the native bindings call. docs/signatures.md explains this file.
everywhere:
  name: "no effect: it labels the op in a graph"
  data_format: "not covered yet: the channels are always last"
  layout: "no effect: it spreads the result over devices"
  bad_indices_policy: "not covered yet: only the default rule for indices out of range is tried"
helpers: [tensorflow.constant, tensorflow.is_tensor, tensorflow.bitcast, tensorflow.linalg.set_diag, tensorflow.linalg.adjoint, tensorflow.identity, tensorflow.random.set_seed, tensorflow.shape, tensorflow.ones, tensorflow.convert_to_tensor, tensorflow.ones_like]
functions:
  tensorflow.add: {given: x y}
  tensorflow.argmax:
    given: input axis
    output_type: "not covered yet: only the default dtype of the indices is tried"
  tensorflow.argmin:
    given: input axis
    output_type: "not covered yet: only the default dtype of the indices is tried"
  tensorflow.argsort:
    given: values axis direction
    stable: "not covered yet: it is always true, since the order of ties is otherwise open"
  tensorflow.atan2: {given: y x}
  tensorflow.bitwise.left_shift: {given: x y}
  tensorflow.bitwise.right_shift: {given: x y}
  tensorflow.boolean_mask:
    given: tensor mask
    axis: "not covered yet: the mask always starts at the first axis"
  tensorflow.broadcast_to: {given: input shape}
  tensorflow.cast: {given: x dtype}
  tensorflow.clip_by_global_norm:
    given: t_list clip_norm
    use_norm: "not covered yet: it gives the norm in advance"
  tensorflow.clip_by_value: {given: t clip_value_min clip_value_max}
  tensorflow.compat.v1.image.resize:
    given: images size align_corners
    method: "not covered yet: of its methods only nearest, bilinear and bicubic are tried"
    preserve_aspect_ratio: "not covered yet: it changes the size"
  tensorflow.compat.v1.nn.fused_batch_norm:
    given: x scale offset mean variance epsilon is_training
    data_format: "not covered yet: the channels are always last"
    exponential_avg_factor: "not covered yet: it weighs the update of the running statistics"
  tensorflow.concat: {given: values axis}
  tensorflow.convert_to_tensor:
    given: value dtype
    dtype_hint: "no effect: it counts only without a dtype"
  tensorflow.cumsum:
    given: x axis
    exclusive: "not covered yet: it leaves each element out of its own result"
    reverse: "not covered yet: it runs from the end"
  tensorflow.divide: {given: x y}
  tensorflow.einsum:
    given: equation inputs
    kwargs: "not covered yet: of these, optimize chooses the order of the contractions"
  tensorflow.equal: {given: x y}
  tensorflow.expand_dims: {given: input axis}
  tensorflow.experimental.numpy.cross:
    given: a b axis
    axisa: "not covered yet: all three tensors have their vectors along one axis"
    axisb: "not covered yet: all three tensors have their vectors along one axis"
    axisc: "not covered yet: all three tensors have their vectors along one axis"
  tensorflow.experimental.numpy.diagonal: {given: a offset axis1 axis2}
  tensorflow.experimental.numpy.exp2: {given: x}
  tensorflow.experimental.numpy.gcd: {given: x1 x2}
  tensorflow.experimental.numpy.heaviside: {given: x1 x2}
  tensorflow.experimental.numpy.hypot: {given: x1 x2}
  tensorflow.experimental.numpy.isclose: {given: a b rtol atol equal_nan}
  tensorflow.experimental.numpy.kron: {given: a b}
  tensorflow.experimental.numpy.log10: {given: x}
  tensorflow.experimental.numpy.log2: {given: x}
  tensorflow.experimental.numpy.logaddexp: {given: x1 x2}
  tensorflow.experimental.numpy.moveaxis: {given: a source destination}
  tensorflow.experimental.numpy.outer: {given: a b}
  tensorflow.experimental.numpy.positive: {given: x}
  tensorflow.experimental.numpy.signbit: {given: x}
  tensorflow.experimental.numpy.sinc: {given: x}
  tensorflow.experimental.numpy.take:
    given: a indices axis mode
    out: "no effect: TensorFlow refuses any value"
  tensorflow.experimental.numpy.take_along_axis: {given: arr indices axis}
  tensorflow.experimental.numpy.trace:
    given: a offset axis1 axis2
    dtype: "not covered yet: the sum always has the default dtype"
  tensorflow.experimental.numpy.tril: {given: m k}
  tensorflow.experimental.numpy.triu: {given: m k}
  tensorflow.eye:
    given: num_rows num_columns dtype
    batch_shape: "not covered yet: it repeats the matrix"
  tensorflow.fill: {given: dims value}
  tensorflow.gather:
    given: params indices axis
    validate_indices: "no effect: it is deprecated, and does nothing"
    batch_dims: "not covered yet: only composed bindings give it"
  tensorflow.gather_nd:
    given: params indices
    batch_dims: "not covered yet: only composed bindings give it"
  tensorflow.greater: {given: x y}
  tensorflow.greater_equal: {given: x y}
  tensorflow.image.resize:
    given: images size antialias
    method: "not covered yet: of its methods only nearest, bilinear and bicubic are tried"
    preserve_aspect_ratio: "not covered yet: it changes the size"
  tensorflow.keras.activations.elu: {given: x alpha}
  tensorflow.keras.activations.glu: {given: x axis}
  tensorflow.keras.activations.hard_sigmoid: {given: x}
  tensorflow.keras.activations.hard_silu: {given: x}
  tensorflow.keras.activations.hard_tanh: {given: x}
  tensorflow.keras.activations.mish: {given: x}
  tensorflow.keras.ops.dot_product_attention:
    given: query key value bias mask scale is_causal
    flash_attention: "not covered yet: only the default kernel is tried"
    attn_logits_soft_cap: "not covered yet: Keras takes it only with JAX on a TPU, so soft_cap is composed"
  tensorflow.keras.ops.layer_normalization:
    given: x gamma beta axis epsilon
    rms_scaling: "not covered yet: it leaves the mean in x"
  tensorflow.keras.ops.normalize: {given: x axis order epsilon}
  tensorflow.keras.ops.rms_normalization: {given: x scale axis epsilon}
  tensorflow.less: {given: x y}
  tensorflow.less_equal: {given: x y}
  tensorflow.linalg.band_part: {given: input num_lower num_upper}
  tensorflow.linalg.cholesky: {given: input}
  tensorflow.linalg.det: {given: input}
  tensorflow.linalg.eigh: {given: tensor}
  tensorflow.linalg.eigvalsh: {given: tensor}
  tensorflow.linalg.expm: {given: input}
  tensorflow.linalg.inv:
    given: input
    adjoint: "not covered yet: it takes the conjugate transpose of the matrix"
  tensorflow.linalg.lstsq:
    given: matrix rhs
    l2_regularizer: "not covered yet: it adds a penalty on the solution"
    fast: "not covered yet: only the normal equations are tried"
  tensorflow.linalg.lu:
    given: input
    output_idx_type: "not covered yet: only the default dtype of the indices is tried"
  tensorflow.linalg.matrix_rank:
    given: a
    tol: "not covered yet: an absolute cutoff"
    validate_args: "no effect: it adds assertions to a graph"
  tensorflow.linalg.matrix_transpose:
    given: a
    conjugate: "not covered yet: it conjugates too"
  tensorflow.linalg.matvec:
    given: a b
    transpose_a: "not covered yet: only matmul is asked to transpose"
    adjoint_a: "not covered yet: it takes the conjugate transpose"
    a_is_sparse: "not covered yet: a hint, which selects another kernel"
    b_is_sparse: "not covered yet: a hint, which selects another kernel"
  tensorflow.linalg.pinv:
    given: a rcond
    validate_args: "no effect: it adds assertions to a graph"
  tensorflow.linalg.qr: {given: input full_matrices}
  tensorflow.linalg.slogdet: {given: input}
  tensorflow.linalg.solve:
    given: matrix rhs
    adjoint: "not covered yet: it takes the conjugate transpose of the matrix"
  tensorflow.linalg.svd:
    given: tensor full_matrices
    compute_uv: "not covered yet: the vectors are always asked for"
  tensorflow.linalg.triangular_solve:
    given: matrix rhs lower
    adjoint: "not covered yet: it takes the conjugate transpose of the matrix"
  tensorflow.linspace:
    given: start stop num
    axis: "not covered yet: the ends are always numbers"
  tensorflow.logical_and: {given: x y}
  tensorflow.logical_not: {given: x}
  tensorflow.logical_or: {given: x y}
  tensorflow.math.abs: {given: x}
  tensorflow.math.acos: {given: x}
  tensorflow.math.acosh: {given: x}
  tensorflow.math.angle: {given: input}
  tensorflow.math.asin: {given: x}
  tensorflow.math.asinh: {given: x}
  tensorflow.math.atan: {given: x}
  tensorflow.math.atanh: {given: x}
  tensorflow.math.bessel_i0: {given: x}
  tensorflow.math.bincount:
    given: arr weights minlength maxlength
    dtype: "not covered yet: only the default dtype of the counts is tried"
    axis: "not covered yet: it counts each row apart"
    binary_output: "not covered yet: it gives 1 for any count"
  tensorflow.math.ceil: {given: x}
  tensorflow.math.conj: {given: x}
  tensorflow.math.cos: {given: x}
  tensorflow.math.cosh: {given: x}
  tensorflow.math.count_nonzero:
    given: input axis keepdims
    dtype: "not covered yet: only the default dtype of the counts is tried"
  tensorflow.math.cumprod:
    given: x axis
    exclusive: "not covered yet: it leaves each element out of its own result"
    reverse: "not covered yet: it runs from the end"
  tensorflow.math.cumulative_logsumexp:
    given: x axis
    exclusive: "not covered yet: it leaves each element out of its own result"
    reverse: "not covered yet: it runs from the end"
  tensorflow.math.digamma: {given: x}
  tensorflow.math.erf: {given: x}
  tensorflow.math.erfc: {given: x}
  tensorflow.math.erfinv: {given: x}
  tensorflow.math.exp: {given: x}
  tensorflow.math.expm1: {given: x}
  tensorflow.math.floor: {given: x}
  tensorflow.math.floordiv: {given: x y}
  tensorflow.math.floormod: {given: x y}
  tensorflow.math.imag: {given: input}
  tensorflow.math.is_finite: {given: x}
  tensorflow.math.is_inf: {given: x}
  tensorflow.math.is_nan: {given: x}
  tensorflow.math.lgamma: {given: x}
  tensorflow.math.log: {given: x}
  tensorflow.math.log1p: {given: x}
  tensorflow.math.log_sigmoid: {given: x}
  tensorflow.math.logical_xor: {given: x y}
  tensorflow.math.negative: {given: x}
  tensorflow.math.nextafter: {given: x1 x2}
  tensorflow.math.real: {given: input}
  tensorflow.math.reciprocal: {given: x}
  tensorflow.math.reduce_std: {given: input_tensor axis keepdims}
  tensorflow.math.reduce_variance: {given: input_tensor axis keepdims}
  tensorflow.math.round: {given: x}
  tensorflow.math.rsqrt: {given: x}
  tensorflow.math.segment_sum: {given: data segment_ids}
  tensorflow.math.sigmoid: {given: x}
  tensorflow.math.sign: {given: x}
  tensorflow.math.sin: {given: x}
  tensorflow.math.sinh: {given: x}
  tensorflow.math.sqrt: {given: x}
  tensorflow.math.square: {given: x}
  tensorflow.math.tan: {given: x}
  tensorflow.math.tanh: {given: x}
  tensorflow.math.top_k:
    given: input k
    sorted: "not covered yet: only results in order are asked for"
    index_type: "not covered yet: only the default dtype of the indices is tried"
  tensorflow.math.unsorted_segment_sum: {given: data segment_ids num_segments}
  tensorflow.math.xlogy: {given: x y}
  tensorflow.matmul:
    given: a b transpose_a transpose_b output_type
    adjoint_a: "not covered yet: it takes the conjugate transpose"
    adjoint_b: "not covered yet: it takes the conjugate transpose"
    a_is_sparse: "not covered yet: a hint, which selects another kernel"
    b_is_sparse: "not covered yet: a hint, which selects another kernel"
    grad_a: "not covered yet: a hint that the product is a gradient"
    grad_b: "not covered yet: a hint that the product is a gradient"
  tensorflow.maximum: {given: x y}
  tensorflow.meshgrid: {given: args kwargs}
  tensorflow.minimum: {given: x y}
  tensorflow.multiply: {given: x y}
  tensorflow.nn.avg_pool1d: {given: input ksize strides padding}
  tensorflow.nn.avg_pool2d: {given: input ksize strides padding}
  tensorflow.nn.avg_pool3d: {given: input ksize strides padding}
  tensorflow.nn.batch_normalization: {given: x mean variance offset scale variance_epsilon}
  tensorflow.nn.bias_add: {given: value bias}
  tensorflow.nn.conv1d: {given: input filters stride padding dilations}
  tensorflow.nn.conv1d_transpose: {given: input filters output_shape strides padding dilations}
  tensorflow.nn.conv2d: {given: input filters strides padding dilations}
  tensorflow.nn.conv2d_transpose: {given: input filters output_shape strides padding dilations}
  tensorflow.nn.conv3d: {given: input filters strides padding dilations}
  tensorflow.nn.dropout:
    given: x rate
    noise_shape: "not covered yet: it shares a mask along some axes"
    seed: "not covered yet: the global generator is seeded instead"
  tensorflow.nn.conv3d_transpose: {given: input filters output_shape strides padding dilations}
  tensorflow.nn.elu: {given: features}
  tensorflow.nn.embedding_lookup:
    given: params ids
    max_norm: "not covered yet: it rescales the rows that are too long"
  tensorflow.nn.gelu: {given: features approximate}
  tensorflow.nn.leaky_relu: {given: features alpha}
  tensorflow.nn.log_softmax: {given: logits axis}
  tensorflow.nn.max_pool1d: {given: input ksize strides padding}
  tensorflow.nn.max_pool2d: {given: input ksize strides padding}
  tensorflow.nn.max_pool3d: {given: input ksize strides padding}
  tensorflow.nn.moments:
    given: x axes
    shift: "no effect: TensorFlow ignores it"
    keepdims: "not covered yet: it is always false"
  tensorflow.nn.relu: {given: features}
  tensorflow.nn.relu6: {given: features}
  tensorflow.nn.selu: {given: features}
  tensorflow.nn.silu:
    given: features
    beta: "not covered yet: it scales x under the sigmoid"
  tensorflow.nn.softmax: {given: logits axis}
  tensorflow.nn.softplus: {given: features}
  tensorflow.norm: {given: tensor ord axis keepdims}
  tensorflow.not_equal: {given: x y}
  tensorflow.one_hot:
    given: indices depth axis
    on_value: "not covered yet: it is always 1"
    off_value: "not covered yet: it is always 0"
    dtype: "not covered yet: it is always int64"
  tensorflow.ones: {given: shape dtype}
  tensorflow.ones_like: {given: input dtype}
  tensorflow.pad:
    given: tensor paddings constant_values
    mode: "not covered yet: constant and reflect are tried, and symmetric is not"
  tensorflow.pow: {given: x y}
  tensorflow.random.normal:
    given: shape mean stddev dtype
    seed: "not covered yet: the global generator is seeded instead"
  tensorflow.random.stateless_normal:
    given: shape seed mean stddev dtype
    alg: "not covered yet: only the default generator is tried"
  tensorflow.random.stateless_uniform:
    given: shape seed minval maxval dtype
    alg: "not covered yet: only the default generator is tried"
  tensorflow.random.truncated_normal:
    given: shape mean stddev dtype
    seed: "not covered yet: the global generator is seeded instead"
  tensorflow.random.uniform:
    given: shape minval maxval dtype
    seed: "not covered yet: the global generator is seeded instead"
  tensorflow.range: {given: start limit delta dtype}
  tensorflow.raw_ops.Empty:
    given: shape dtype
    init: "not covered yet: it fills the result with zeros"
  tensorflow.raw_ops.UniformDequantize:
    given: input scales zero_points Tout quantization_axis
    quantization_min_val: "not covered yet: it is always the least value of the dtype"
    quantization_max_val: "not covered yet: it is always the largest value of the dtype"
  tensorflow.raw_ops.UniformQuantize:
    given: input scales zero_points Tout quantization_axis
    quantization_min_val: "not covered yet: it is always the least value of the dtype"
    quantization_max_val: "not covered yet: it is always the largest value of the dtype"
  tensorflow.raw_ops.UniqueWithCountsV2:
    given: x axis
    out_idx: "not covered yet: only the default dtype of the indices is tried"
  tensorflow.reduce_all: {given: input_tensor axis keepdims}
  tensorflow.reduce_any: {given: input_tensor axis keepdims}
  tensorflow.reduce_logsumexp: {given: input_tensor axis keepdims}
  tensorflow.reduce_max: {given: input_tensor axis keepdims}
  tensorflow.reduce_mean: {given: input_tensor axis keepdims}
  tensorflow.reduce_min: {given: input_tensor axis keepdims}
  tensorflow.reduce_prod: {given: input_tensor axis keepdims}
  tensorflow.reduce_sum: {given: input_tensor axis keepdims}
  tensorflow.repeat: {given: input repeats axis}
  tensorflow.reshape: {given: tensor shape}
  tensorflow.reverse: {given: tensor axis}
  tensorflow.roll: {given: input shift axis}
  tensorflow.searchsorted:
    given: sorted_sequence values side
    out_type: "not covered yet: only the default dtype of the indices is tried"
  tensorflow.signal.fft: {given: input}
  tensorflow.signal.fft2d: {given: input}
  tensorflow.signal.fft3d: {given: input}
  tensorflow.signal.fftshift: {given: x axes}
  tensorflow.signal.ifft: {given: input}
  tensorflow.signal.ifft2d: {given: input}
  tensorflow.signal.ifft3d: {given: input}
  tensorflow.signal.ifftshift: {given: x axes}
  tensorflow.signal.irfft: {given: input_tensor fft_length}
  tensorflow.signal.irfft2d: {given: input_tensor fft_length}
  tensorflow.signal.irfft3d: {given: input_tensor fft_length}
  tensorflow.signal.rfft: {given: input_tensor fft_length}
  tensorflow.signal.rfft2d: {given: input_tensor fft_length}
  tensorflow.signal.rfft3d: {given: input_tensor fft_length}
  tensorflow.slice: {given: input_ begin size}
  tensorflow.sort: {given: values axis direction}
  tensorflow.split:
    given: value num_or_size_splits axis
    num: "no effect: it repeats the number of parts"
  tensorflow.squeeze: {given: input axis}
  tensorflow.stack: {given: values axis}
  tensorflow.subtract: {given: x y}
  tensorflow.tensor_scatter_nd_add: {given: tensor indices updates}
  tensorflow.tensor_scatter_nd_update: {given: tensor indices updates}
  tensorflow.tensordot: {given: a b axes}
  tensorflow.tile: {given: input multiples}
  tensorflow.transpose:
    given: a perm
    conjugate: "not covered yet: it conjugates too"
  tensorflow.truncatediv: {given: x y}
  tensorflow.truncatemod: {given: x y}
  tensorflow.unique_with_counts:
    given: x
    out_idx: "not covered yet: only the default dtype of the indices is tried"
  tensorflow.unstack:
    given: value axis
    num: "no effect: it repeats the number of parts"
  tensorflow.where: {given: condition x y}
  tensorflow.zeros: {given: shape dtype}
  tensorflow.zeros_like: {given: input dtype}
