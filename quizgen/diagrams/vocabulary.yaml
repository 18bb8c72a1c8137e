# The node types that all diagrams share. The fields are those of `NodeType`.

sigmoid:
  name: {en: Sigmoid, zh: Sigmoid}
  symbol: $\sigma$
  words: σ|sigmoid|sigma?|sig|logistic|s 型函数
  absorbs: [activation]
  fill: mid
  rivals: [tanh, relu, softmax]
tanh:
  name: tanh
  words: tanh|hyperbolic tangent|双曲正切
  absorbs: [activation]
  fill: mid
  rivals: [sigmoid, relu, softmax]
  ordered: true
relu:
  name: ReLU
  words: re lu|rectifier|^max \( 0 , \w \)$|线性整流|修正线性单元
  loose_words: σ
  absorbs: [activation]
  rivals: [sigmoid, tanh, softmax]
  ordered: true
gelu: {name: GELU, words: ge lu}
softmax:
  name: Softmax
  words: soft max|归一化指数(函数)?
  loose_words: σ|output layer|输出层
  absorbs: [norm, activation]
  fill: light
  rivals: [sigmoid, tanh, relu]
  ordered: true
add:
  name: {en: Addition, zh: 相加}
  symbol: $+$
  words: '[+⊕∑]|add(ition|er)?|sum|plus|相加|加法?|求和'
  loose_words: '[·•∙∘○.]|merge|join|combined?|stack|合并|连[接结]'
  shape: circle
  rivals: [multiply, concat]
multiply:
  name: {en: Elementwise product, zh: 逐元素相乘}
  symbol: $\times$
  words: '[×⊙⊗*·∘∗•⋅∙○✕✖]|^\.$|mul(t|tiply|tiplication|tiplier)?|prod(uct)?|times|hadamard|相乘|点乘|乘[法积]?|哈达玛积'
  loose_words: merge|join|combined?|合并|连[接结]
  shape: circle
  rivals: [add, concat]
matmul:
  name: {en: MatMul, zh: 矩阵乘法}
  words: mat mul|matrix (mul(tiply|tiplication)?|product)|dot( product)?|@|bmm|q [·×*@]? k [\^.]? [t⊤]|矩阵相?乘[法积]?|点积|内积
  kind_of: multiply
  rivals: [concat]
  fill: light
concat:
  name: {en: Concat, zh: 拼接}
  words: (filter |depth |channel )?(concat(enate|enation|enated)?|cat)|join|merge|stack|combined?|‖|拼接|串联|级联|合并|连接|连结
  loose_words: '[⊕·•∙∘○.]'
  rivals: [add, multiply, matmul, mean, pool]
mean: {name: {en: Average, zh: 取平均}, words: mean|average|avg|平均}
linear:
  name: {en: Linear, zh: 线性层}
  words: linear|dense|fc|affine|(lm|output|classification) head|fully connected|proj(ection)?|weights?|(w|u(?!\d))( [a-z]{1,2}~?)?|线性(层|变换|映射|投影)?|全连接层?|仿射|投影|权重
  loose_words: output layer|输出层|soft max (layer|net(work)?|层|网络)
  rivals: [softmax]
  fill: light
norm:
  name: {en: Normalization, zh: 归一化}
  words: norm(ali[sz](e|ation))?|归一化|规范化|标准化|正规化
layer-norm:
  name: {en: Layer norm, zh: 层归一化}
  words: layer norm(ali[sz]ation)?|ln|层(归一|规范|标准)化
  kind_of: norm
  rivals: [batch-norm]
batch-norm:
  name: {en: Batch norm, zh: 批归一化}
  words: batch norm(ali[sz]ation)?|bn|批量?(归一|规范|标准)化
  kind_of: norm
add-norm:
  name: {en: Add & Norm, zh: 相加并归一化}
  words: add (and|n)? (layer )?norm|a & n|(layer norm|ln|norm) \([^()+]{1,12}\+.*\)
  parts: [add, layer-norm]
dropout: {name: Dropout, words: drop out|暂退法?|随机失活}

conv:
  name: {en: Convolution, zh: 卷积}
  words: conv(olution(al|s)?)?( 2 d)?|weight layer|卷积[层核]?|权重层
  loose_words: w|weights?|linear|dense|fc|fully connected|权重|全连接
  fill: light
conv1:
  name: {en: 1×1 conv, zh: 1×1 卷积}
  words: 1 [x×*] 1|\( 1 , 1 \)|(k|kernel( size)?) =? 1(?!\d)|point wise conv(olution)?|[35] [x×*] [35] reduce|pool proj
  loose_words: point wise
  absorbs: [resizing]
  kind_of: conv
  strict: true
  fill: light
  rivals: [conv, conv3, conv5, pool]
  ordered: true
conv3:
  name: {en: 3×3 conv, zh: 3×3 卷积}
  words: 3 [x×*] 3|\( 3 , 3 \)|(k|kernel( size)?) =? 3
  kind_of: conv
  strict: true
  fill: light
  rivals: [conv, conv1, conv5, pool]
  ordered: true
conv5:
  name: {en: 5×5 conv, zh: 5×5 卷积}
  words: 5 [x×*] 5|\( 5 , 5 \)|(k|kernel( size)?) =? 5
  kind_of: conv
  strict: true
  fill: light
  rivals: [conv, conv1, conv3, pool]
  ordered: true
pool:
  name: {en: Max pool, zh: 最大池化}
  words: ([23] [x×*] [23] )?((max )?pool(ing)?|(最大)?(池化|汇聚)层?)( [23] [x×*] [23])?|down sampl(e|ing)|下采样
  loose_words: ^3 [x×*] 3$
  absorbs: [conv1, conv3, conv5]
  fill: mid
  rivals: [conv1, conv3, conv5, up]
  ordered: true
up: {name: {en: Up-conv, zh: 转置卷积}, words: up conv|transposed conv(olution)?|转置卷积, rivals: [pool], fill: mid}

mask:
  name: {en: Mask, zh: 掩码}
  words: (causal |look ahead )?mask(ed|ing)?|causal|(因果)?(掩码|掩蔽|掩膜|遮罩|遮蔽|遮掩|遮挡|屏蔽)|因果
attention:
  name: {en: Attention, zh: 注意力}
  words: (scaled dot product )?(attention|attn|att)|mha|(缩放点积)?注意力(机制)?
  absorbs: [linear, softmax]
  contains: [linear, concat]
  fill: mid
self-attention:
  name: {en: Multi-head self-attention, zh: 多头自注意力}
  words: self (multi head )?(attention|attn|att)|self|mh?sa|mhsa|sa|自注意力(机制)?
  kind_of: attention
  absorbs: [linear, matmul, softmax]
  fill: mid
  rivals: [masked-attention, cross-attention]
masked-attention:
  name: {en: Masked multi-head self-attention, zh: 带掩码的多头自注意力}
  symbol: {en: Masked self-attention, zh: 掩码自注意力}
  words: mmha|(masked|causal) (multi head )?(self )?(attention|attn|mha)|带?(掩码|掩蔽|因果)的?(多头)?自?注意力
  kind_of: attention
  strict: true
  forms: [[mask, masked-attention], [mask, attention], [mask, self-attention], [attention, mask], [self-attention, mask]]
  absorbs: [self-attention, mask, matmul]
  fill: mid
  rivals: [attention, self-attention, cross-attention]
cross-attention:
  name: {en: Multi-head cross-attention, zh: 多头交叉注意力}
  words: (cross|enc(oder)? dec(oder)?) (multi head )?(attention|attn|att)|cross|x attn|交叉(多头)?注意力|交叉|编码器? 解码器?(多头)?注意力
  kind_of: attention
  absorbs: [linear, matmul, softmax]
  fill: mid
  rivals: [self-attention, masked-attention]
ffn:
  name: {en: Feed-forward network, zh: 前馈网络}
  words: feed forward|ffnn?|ff|mlp|前向(传播)?(神经)?网络|前馈(神经)?(网络|层)?|多层感知[机器]
  loose_words: dense|fc|fully connected|全连接
  forms: [[linear, relu, linear], [linear, gelu, linear]]
  absorbs: [linear, relu, gelu]
  fill: light
embedding:
  name: {en: Embedding, zh: 嵌入层}
  words: ((input|output|token|word|source|target|src|tgt) )?emb(ed(dings?)?)?|(输入|输出|词)?嵌入层?|词向量
  loose_words: pos(ition(al)?)? emb(ed(dings?)?)?|位置嵌入
  fill: light
position:
  name: {en: Positional encoding, zh: 位置编码}
  words: pos(ition(al)?)? (enc(odings?)?|emb(ed(dings?)?)?)|pe|pos|positions?(?! wise)|sinusoidal( positions?)?|位置(编码|嵌入|向量|信息)
  absorbs: [add]
  shape: pill

input:
  name: {en: Input, zh: 输入}
  words: inputs?|^tokens$|in|x( t| \d)?|previous layer|输入|[上前]一层
  role: value
  joining: multiply
  shape: text
output:
  name: {en: Output, zh: 输出}
  words: outputs?|out|h \( x \)|y( t| \d)?|result|next layer|输出|下一层
  role: value
  shape: text
previous-hidden:
  name: {en: Previous hidden state, zh: 上一步的隐藏状态}
  symbol: $h_{t-1}$
  words: h (t m? 1|prev(ious)?|old|in|0)|(prev(ious)?|old|last) (h|hidden( state)?)|hidden( state)? (prev|t 1)|((?<![当目])[上前]一?个?(时刻|时间步|步)|旧)的?隐藏?层?状态
  role: value
  kind_of: hidden
  shape: text
hidden:
  name: {en: New hidden state, zh: 新的隐藏状态}
  symbol: $h_t$
  words: h( t \+ 1| t| next| new| out)?|hidden( state)?|short term memory|短期记忆|隐藏?层?状态
  role: value
  strict: true
  absorbs: [output]
  shape: text

query: {name: $Q$, words: '(w )?q|quer(y|ies)|查询', role: port, shape: text}
key: {name: $K$, words: '(w )?k|keys?|键', role: port, shape: text}
value: {name: $V$, words: '(w )?v|values?|值', role: port, shape: text}
key-value: {name: '$K, V$', words: kv, role: port, parts: [key, value]}

skip:
  name: {en: Skip connection, zh: 跳跃连接}
  words: (residual|skip|short cut|identity|res)( connection| mapping)?|(残差|跳跃|捷径|短路)(连接)?|恒等(映射)?
  loose_words: '\(.*\+.*\)'
  role: remark
  joining: add
bias: {name: {en: Bias, zh: 偏置}, words: 'bias|b( [a-z])?|偏置', role: remark}
repeat:
  name: {en: Repeated, zh: 重复}
  words: '[x×*] (n|l|6|12)(?!\d)|(?<=..)[×*] [23]$|(n|l|6) [x×*]|(repeat(ed)?|stack(ed)?) (n|l|6)( times)?|repeat(ed)?|n times|重复|堆叠'
  role: remark
activation:
  name: {en: Activation, zh: 激活函数}
  words: activation|激活
  role: remark
resizing:
  name: {en: Change of channels, zh: 改变通道数}
  words: (dim(ension)? |channel )?(reduc(e|tion)|expan(d|sion)|restore)( channels| dim(ension)?s?)?|bottleneck|[降升]维|(减少|压缩|恢复|增加)通道数?
  role: remark
caption:
  name: {en: Caption, zh: 说明}
  words: (enc(oder)?|dec(oder)?)( out(puts?)?)?|memory|logits|split|chunk|f \( x \)|feature maps?|cell|单元|特征图|分割|拆分|(tied|shared) (with|to) (the )?embeddings?|\.{3}|one hot|独热|delay|延迟|tokeni[sz](er|ation|e)|分词器?|arg max|(padding|src|source) mask|[×*]? (√|sqrt) \(? d model \)?|填充掩码|(编码器|解码器)的?(输出)?
  role: remark
wire:
  name: {en: Wire, zh: 连线}
  symbol: ''
  words: wire|连线|copy|fork|复制|(no|not|non|without) (causal )?mask(ed|ing)?|unmasked|bi directional|(无|不带|不加)掩码|(no|without) (activation|relu|bias)|(无|不加)激活|(stride|pad(ding)?|步[长幅]|填充) =? (\(? \d [x×*,] \d \)?|\d(?!\d)|same)|(branch|path|分支) \d|(along )?channels?|沿?通道维?|row wise|按行|filters?|sequence|tokens?|序列|词元|first|second|third
  role: remark
  shape: point
