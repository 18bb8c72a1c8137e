attention-softmax-skipped:
  did:
    en: used the raw scores as weights
    zh: 直接把得分当作权重
  why:
    en: Scores become weights only after the softmax, which makes them positive and sum to 1.
    zh: 得分要经过 softmax 才成为权重，权重为正且和为 1。
attention-exp-skipped:
  did:
    en: normalized the scores without exponentiating
    zh: 归一化前没有取指数
  why:
    en: Softmax divides $e^{s_i}$ by the sum of the exponentials, not $s_i$ by the sum of the scores.
    zh: softmax 是 $e^{s_i}$ 除以各指数之和，而不是 $s_i$ 除以得分之和。
attention-plain-average:
  did:
    en: averaged without the attention weights
    zh: 没有按注意力权重加权，直接取了平均
  why:
    en: Each vector counts in proportion to its own attention weight.
    zh: 每个向量都要乘以各自的注意力权重。
attention-unscaled:
  did:
    en: did not scale the scores
    zh: 没有缩放得分
  why:
    en: Each dot product is divided by $\sqrt{d_k}$ before the softmax.
    zh: 点积要先除以 $\sqrt{d_k}$，再做 softmax。
attention-divided-by-width:
  did:
    en: divided by the key width instead of its root
    zh: 除以了键的维数而不是其平方根
  why:
    en: The divisor is $\sqrt{d_k}$, not $d_k$.
    zh: 除数是 $\sqrt{d_k}$，而不是 $d_k$。
attention-scaled-by-model-width:
  did:
    en: scaled by the model's width
    zh: 按模型维数缩放
  why:
    en: Here $d_k$ is the width of one head, $d/h$.
    zh: $d_k$ 是单个头的维数 $d/h$。
attention-column-softmax:
  did:
    en: took the softmax over the queries
    zh: 沿查询方向做了 softmax
  why:
    en: Each query shares its attention among the keys, so each row sums to 1.
    zh: 每个查询在各个键之间分配注意力，所以每行之和为 1。
attention-scores-transposed:
  did:
    en: swapped the queries and the keys
    zh: 混淆了查询与键的位置
  why:
    en: $QK^\top$ has a row for each query and a column for each key.
    zh: $QK^\top$ 的每行对应一个查询，每列对应一个键。
attention-keys-as-values:
  did:
    en: took the keys for the values
    zh: 把键当成了值
  why:
    en: Keys only set the weights. The output is a weighted sum of the values.
    zh: 键只用来计算权重，输出是值的加权和。
attention-row-per-input:
  did:
    en: gave the output a row for each input
    zh: 按输入个数确定输出的行数
  why:
    en: Attention gives one output for each query.
    zh: 每个查询产生一个输出。
attention-odds-as-weight:
  did:
    en: took the weight for the odds
    zh: 把权重当成了权重之比
  why:
    en: A difference of scores is the logarithm of the ratio of the two weights.
    zh: 得分之差等于两个权重之比的对数。
attention-gap-not-rescaled:
  did:
    en: multiplied the weight instead of the scores
    zh: 把倍数乘在了权重而不是得分上
  why:
    en: Softmax is not linear. Scale the scores, then take it again.
    zh: softmax 不是线性的，应先缩放得分，再重新计算。
bahdanau-query-omitted:
  did:
    en: left the decoder's state out of the scores
    zh: 计算得分时漏掉了解码器状态
  why:
    en: The previous decoder state is the query, and enters every score.
    zh: 上一步的解码器状态是查询，每个得分都要用到它。
bahdanau-new-state-as-query:
  did:
    en: used the wrong decoder state as the query
    zh: 用错了作为查询的解码器状态
  why:
    en: The query at step $t$ is $s_{t-1}$, because $s_t$ is computed from the context $c_t$.
    zh: 第 $t$ 步的查询是 $s_{t-1}$，因为 $s_t$ 要由上下文向量 $c_t$ 算出。
score-deviations-added:
  did:
    en: added standard deviations instead of variances
    zh: 把标准差而不是方差相加
  why:
    en: It is the variances of independent terms that add.
    zh: 对相互独立的各项，可以相加的是方差。
score-one-variance:
  did:
    en: used the variance of one factor only
    zh: 只用了一个因子的方差
  why:
    en: For independent factors with mean 0, the variance of the product is the product of the variances.
    zh: 两个因子独立且均值为 0 时，乘积的方差等于方差之积。
attention-rival-weight-fixed:
  did:
    en: held the other attention weight fixed
    zh: 把另一个注意力权重当成了常数
  why:
    en: The weights sum to 1, so raising one score lowers the other weight.
    zh: 权重之和为 1，一个得分增大时，另一个权重随之减小。
attention-order-ignored:
  did:
    en: left the outputs in their old order
    zh: 认为输出的顺序不变
  why:
    en: Each output moves with its own token.
    zh: 每个输出随各自的词元一起移动。
attention-order-inverted:
  did:
    en: applied the reordering backwards
    zh: 把置换的方向用反了
  why:
    en: Each new row of the output belongs to the token that now stands in that row.
    zh: 新输出的每一行对应现在位于该行的词元。
heads-at-full-width:
  did:
    en: gave every head the full width
    zh: 认为每个头都使用完整的维数
  why:
    en: The $h$ heads share the width $d$, with $d/h$ each.
    zh: $h$ 个头平分维数 $d$，每个头为 $d/h$。
output-projection-omitted:
  did:
    en: left out the output projection
    zh: 漏掉了输出投影
  why:
    en: The concatenated heads pass through a fourth matrix, $W_O$.
    zh: 各头拼接之后还要乘以第四个矩阵 $W_O$。
attention-heads-omitted:
  did:
    en: left out the number of heads
    zh: 漏乘了头数
  why:
    en: Every head has a score matrix of its own.
    zh: 每个头都有各自的得分矩阵。
position-raw-index:
  did:
    en: took the dimension's index for the pair's
    zh: 把维度下标当成了 $i$
  why:
    en: Dimensions $2i$ and $2i+1$ share one angle, so dimension $j$ has $i = \lfloor j/2 \rfloor$.
    zh: 第 $2i$ 维与第 $2i+1$ 维共用一个角度，第 $j$ 维对应 $i = \lfloor j/2 \rfloor$。
position-in-degrees:
  did:
    en: worked in degrees
    zh: 按角度制计算
  why:
    en: The angles are in radians.
    zh: 这里的角应按弧度计算。
position-sine-cosine-swapped:
  did:
    en: swapped the sine and the cosine
    zh: 混淆了正弦与余弦
  why:
    en: Even dimensions take the sine, and odd ones the cosine.
    zh: 偶数维取正弦，奇数维取余弦。
position-multiplied:
  did:
    en: multiplied the embedding by the positional encoding
    zh: 把位置编码与词嵌入相乘
  why:
    en: The positional encoding is added to the embedding.
    zh: 位置编码与词嵌入是相加的。
position-half-period:
  did:
    en: took half a period
    zh: 只算了半个周期
  why:
    en: A sine repeats when its angle has grown by $2\pi$.
    zh: 角增加 $2\pi$ 时正弦函数才重复。
position-rotated-backwards:
  did:
    en: got the signs of the angle-sum formulas wrong
    zh: 和角公式的符号写反了
  why:
    en: $\sin(a+b)$ has a plus sign between its terms, and $\cos(a+b)$ a minus sign.
    zh: $\sin(a+b)$ 展开后两项相加，$\cos(a+b)$ 展开后两项相减。
ffn-activation-skipped:
  did:
    en: skipped the activation in the FFN
    zh: 漏掉了前馈网络的激活函数
  why:
    en: ReLU sets the negative hidden values to 0.
    zh: ReLU 把隐藏层中的负值置为 0。
ffn-biases-dropped:
  did:
    en: did not add the FFN's biases
    zh: 漏加了前馈网络的偏置
  why:
    en: $b_1$ is added before the ReLU, and $b_2$ after the second matrix.
    zh: $b_1$ 在 ReLU 之前加上，$b_2$ 在乘以第二个矩阵之后加上。
  credit: 0.5
sublayer-residual-omitted:
  did:
    en: left out the residual connection
    zh: 漏掉了残差连接
  why:
    en: A sublayer's input is added to its output before the normalization.
    zh: 子层的输入要先与其输出相加，再做归一化。
normalized-across-tokens:
  did:
    en: normalized across the tokens
    zh: 在词元之间做了归一化
  why:
    en: A Transformer's LN takes its statistics from the features of one token.
    zh: Transformer 的层归一化在单个词元的各特征上求统计量。
masked-scores-zeroed:
  did:
    en: set the masked scores to 0
    zh: 把被掩盖的得分置为 0
  why:
    en: A score of 0 still gets weight, as $e^0 = 1$. Masked scores become $-\infty$.
    zh: $e^0 = 1$，得分为 0 仍会分到权重；被掩盖的得分应置为 $-\infty$。
masked-diagonal:
  did:
    en: masked the token's own position
    zh: 把词元自身的位置也掩盖了
  why:
    en: A position attends to itself as well as to the earlier ones.
    zh: 每个位置既关注之前的位置，也关注自身。
masked-after-softmax:
  did:
    en: masked after the softmax
    zh: 在 softmax 之后才加掩码
  why:
    en: The mask comes first, so that the remaining weights sum to 1.
    zh: 应先加掩码，剩余权重之和才为 1。
causal-mask-ignored:
  did:
    en: ignored the causal mask
    zh: 忽略了因果掩码
  why:
    en: Under the mask, a position can't attend to later ones.
    zh: 加掩码后，每个位置不能关注其后的位置。
cross-attention-on-target:
  did:
    en: took the keys of cross-attention from the decoder
    zh: 认为交叉注意力的键来自解码器
  why:
    en: Its keys and values come from the encoder, one for each source token.
    zh: 交叉注意力的键和值来自编码器，每个源词元各一个。
attention-linear-in-length:
  did:
    en: took attention as linear in the length
    zh: 认为注意力的开销与长度成线性关系
  why:
    en: Each of $T$ queries meets each of $T$ keys, which makes $T^2$ pairs.
    zh: $T$ 个查询各自与 $T$ 个键配对，共 $T^2$ 对。
attention-one-product:
  did:
    en: counted only one of attention's two products
    zh: 注意力的两次矩阵乘法只算了一次
  why:
    en: $QK^\top$ and $AV$ each take $T^2 d$ multiply-adds.
    zh: $QK^\top$ 和 $AV$ 各需 $T^2 d$ 次乘加。
attention-quadratic-in-width:
  did:
    en: took the attention products as quadratic in the width
    zh: 认为注意力矩阵乘法的开销与维数的平方成正比
  why:
    en: A dot product's cost is linear in the width. The projections are what grow as $d^2$.
    zh: 点积的开销与维数成正比，随 $d^2$ 增长的是各投影。
ffn-one-matrix:
  did:
    en: counted one layer of the FFN
    zh: 前馈网络只算了一层
  why:
    en: The FFN has two linear layers, from $d$ to $d_{\mathrm{ff}}$ and back.
    zh: 前馈网络有两个线性层：从 $d$ 到 $d_{\mathrm{ff}}$，再回到 $d$。
cross-attention-omitted:
  did:
    en: left out the cross-attention
    zh: 漏掉了交叉注意力
  why:
    en: A decoder layer has a second attention sublayer, with an LN of its own.
    zh: 解码器层还有第二个注意力子层，并带有自己的层归一化。
transformer-norms-omitted:
  did:
    en: left out the layer normalizations
    zh: 漏算了层归一化的参数
  why:
    en: Each sublayer has an LN with $2d$ parameters, $\gamma$ and $\beta$.
    zh: 每个子层都带一个层归一化，含 $\gamma$、$\beta$ 共 $2d$ 个参数。
transformer-embedding-omitted:
  did:
    en: left out the embedding
    zh: 漏算了词嵌入
  why:
    en: The embedding matrix has $d$ parameters for each word of the vocabulary.
    zh: 词表中的每个词在嵌入矩阵中都有 $d$ 个参数。
output-layer-one-position:
  did:
    en: counted one target position only
    zh: 只算了一个目标位置
  why:
    en: The output layer scores the whole vocabulary at every target position.
    zh: 输出层在每个目标位置都要对整个词表打分。
output-layer-source-length:
  did:
    en: used the length of the source
    zh: 误用了源序列的长度
  why:
    en: The output layer runs on the decoder's positions.
    zh: 输出层作用于解码器的各个位置。
class-token-omitted:
  did:
    en: left out the class token
    zh: 漏掉了类别词元（CLS）
  why:
    en: The class token makes the sequence one longer than the number of patches.
    zh: 加上类别词元后，序列长度比块数多 1。
patches-one-side:
  did:
    en: counted the patches along one side only
    zh: 只算了一条边上的图像块
  why:
    en: Patches tile both the height and the width, so the count is squared.
    zh: 图像块沿高和宽两个方向排列，个数要平方。
patch-colours-omitted:
  did:
    en: left out the colour channels
    zh: 漏乘了颜色通道数
  why:
    en: Each pixel of an RGB patch holds 3 values.
    zh: RGB 图像的每个像素含 3 个数值。
attention-one-window:
  did:
    en: counted one window only
    zh: 只算了一个窗口
  why:
    en: Every window has a score matrix of its own.
    zh: 每个窗口都有各自的得分矩阵。
