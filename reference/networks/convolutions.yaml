# Windows, strides and the channels of x are the network's. Images are smaller, and some layers have fewer filters.
tables:
  - ops: {conv2d: layers.convolution}
    calls:
      # Stems
      resnet-7x7-stem: {x: [1, 3, 64, 64], weight: [64, 3, 7, 7], stride: 2, padding: 3, gradients: true, layout: channels-last}
      mobilenet-stem: {x: [2, 3, 64, 64], weight: [32, 3, 3, 3], stride: 2, padding: 1, layout: channels-last}
      convnext-stem: {x: [1, 3, 64, 64], weight: [96, 3, 4, 4], bias: true, stride: 4, layout: channels-last}
      vit-stem: {x: [1, 3, 224, 224], weight: [128, 3, 16, 16], bias: true, stride: 16, layout: channels-last}
      # Depthwise and grouped
      mobilenet-depthwise-3x3: {x: [2, 32, 28, 28], weight: [32, 1, 3, 3], padding: 1, gradients: true, layout: channels-last}
      mobilenet-depthwise-strided: {x: [1, 144, 28, 28], weight: [144, 1, 3, 3], stride: 2, padding: 1, layout: channels-last}
      efficientnet-depthwise: {x: [1, 240, 14, 14], weight: [240, 1, 5, 5], padding: 2, layout: channels-last}
      convnext-depthwise: {x: [1, 384, 14, 14], weight: [384, 1, 7, 7], bias: true, padding: 3, layout: channels-last}
      resnext-grouped: {x: [1, 128, 14, 14], weight: [128, 4, 3, 3], padding: 1, layout: channels-last}
      # 1x1
      resnet-squeeze: {x: [2, 256, 14, 14], weight: [64, 256, 1, 1], gradients: true, layout: channels-last}
      resnet-shortcut: {x: [1, 512, 14, 14], weight: [256, 512, 1, 1], stride: 2, layout: channels-last}
      mobilenet-expand: {x: [1, 24, 28, 28], weight: [144, 24, 1, 1], layout: channels-last}
      efficientnet-excite: {x: [8, 1152, 1, 1], weight: [48, 1152, 1, 1], bias: true, layout: channels-last}
      # 3x3
      resnet-3x3: {x: [2, 64, 16, 16], weight: [64, 64, 3, 3], padding: 1, gradients: true, layout: channels-last}
      resnet-3x3-strided: {x: [1, 128, 28, 28], weight: [128, 128, 3, 3], stride: 2, padding: 1, layout: channels-last}
      resnet-3x3-last: {x: [1, 512, 7, 7], weight: [64, 512, 3, 3], padding: 1, layout: channels-last}
      vgg: {x: [1, 64, 64, 64], weight: [16, 64, 3, 3], bias: true, padding: 1, layout: channels-last}
      stable-diffusion-3x3: {x: [1, 320, 16, 16], weight: [64, 320, 3, 3], bias: true, padding: 1, layout: channels-last}
      deeplab-dilated: {x: [1, 256, 17, 17], weight: [32, 256, 3, 3], padding: 2, dilation: 2, layout: channels-last}

  - ops: {conv1d: layers.convolution}
    calls:
      whisper-first: {x: [1, 80, 512], weight: [128, 80, 3], bias: true, padding: 1}
      whisper-second: {x: [1, 384, 256], weight: [64, 384, 3], bias: true, stride: 2, padding: 1}
      wav2vec-2-stem: {x: [1, 1, 4000], weight: [64, 1, 10], stride: 5}
      mamba-depthwise: {x: [1, 1536, 64], weight: [1536, 1, 4], bias: true, padding: 3, gradients: true}
      conformer-depthwise: {x: [1, 256, 128], weight: [256, 1, 31], bias: true, padding: 15}
      conformer-pointwise: {x: [2, 256, 128], weight: [128, 256, 1], bias: true}

  - ops: {conv3d: layers.convolution}
    calls:
      c3d: {x: [1, 64, 4, 8, 8], weight: [64, 64, 3, 3, 3], bias: true, padding: 1, layout: channels-last}
      i3d-stem: {x: [1, 3, 8, 16, 16], weight: [64, 3, 7, 7, 7], stride: 2, padding: 3, layout: channels-last}
      x3d-depthwise: {x: [1, 216, 4, 7, 7], weight: [216, 1, 3, 3, 3], padding: 1, layout: channels-last}

  - ops: {conv_transpose2d: layers.transposed_convolution}
    calls:
      u-net: {x: [1, 128, 16, 16], weight: [128, 64, 2, 2], bias: true, stride: 2, layout: channels-last}
      dcgan: {x: [2, 128, 8, 8], weight: [128, 64, 4, 4], stride: 2, padding: 1, layout: channels-last}

  - ops: {conv_transpose1d: layers.transposed_convolution}
    calls:
      hifi-gan: {x: [1, 512, 16], weight: [512, 32, 16], bias: true, stride: 8, padding: 4}
      encodec: {x: [2, 64, 64], weight: [64, 32, 4], bias: true, stride: 2, gradients: true}

  - ops: {conv_transpose3d: layers.transposed_convolution}
    calls:
      3d-u-net: {x: [1, 64, 4, 4, 8], weight: [64, 32, 2, 2, 2], bias: true, stride: 2, layout: channels-last}

  - ops: {max_pool2d: layers.written}
    calls:
      resnet: {x: [1, 64, 56, 56], kernel: [3, 3], stride: [2, 2], padding: [1, 1], layout: channels-last}
      vgg: {x: [2, 128, 16, 16], kernel: [2, 2], stride: [2, 2], layout: channels-last}

  - ops: {avg_pool2d: layers.written}
    calls:
      densenet: {x: [1, 128, 28, 28], kernel: [2, 2], stride: [2, 2], layout: channels-last}

  - ops: {adaptive_avg_pool2d: layers.written}
    calls:
      resnet: {x: [2, 2048, 7, 7], size: [1, 1], layout: channels-last}

  - ops: {adaptive_avg_pool1d: layers.written}
    calls:
      swin: {x: [2, 768, 49], size: [1]}

  - ops: {adaptive_avg_pool3d: layers.written}
    calls:
      r3d-18: {x: [1, 512, 2, 7, 7], size: [1, 1, 1], layout: channels-last}

  - ops: {adaptive_max_pool2d: layers.written}
    calls:
      cbam: {x: [1, 256, 14, 14], size: [1, 1], layout: channels-last}
      spatial-pyramid: {x: [1, 256, 13, 13], size: [3, 3], layout: channels-last}

  - ops: {resize_nearest: layers.written, resize_bilinear: layers.written}
    calls:
      feature-pyramid: {x: [1, 256, 8, 8], size: [16, 16], layout: channels-last}

  - ops: {resize_bicubic: layers.written}
    calls:
      vit-positions: {x: [1, 64, 14, 14], size: [24, 24], gradients: true, layout: channels-last}

  - ops: {resize_trilinear: layers.written}
    calls:
      segresnet: {x: [1, 32, 4, 8, 8], size: [8, 16, 16], layout: channels-last}

  - ops: {pixel_unshuffle: layers.written}
    calls:
      real-esrgan: {x: [1, 3, 64, 64], factor: 2, layout: channels-last}
      t2i-adapter: {x: [1, 3, 64, 64], factor: 8, layout: channels-last}
