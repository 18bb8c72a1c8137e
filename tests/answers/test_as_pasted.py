"""Model-written spellings, as keyboards, Word, calculators and Python give them. `¦` separates them."""

# ruff: noqa: E501

import math

from quizgen import check_answer
from tests.answers.spellings import each_spelling

X = {"variables": ["x"]}
COUNTS = {"variables": {"C_in": "integer", "C_out": "integer", "K": "integer"}}
SIZES = {"variables": dict.fromkeys("WKPS", "integer")}
MATRICES = {"variables": {"W": (3, 3), "G": (3, 3), "X": (3, 3)}}

# kind, key, options, and the spellings that must get each verdict
QUESTIONS = [
    ("number", 1 / 3, {}, {
        "correct": "0.(3)¦0.（3）¦0.3\u0307¦0.3\u0305¦0.\\overline{3}¦0.\\dot{3}¦0.\\bar3¦１／３¦1÷3¦三分之一¦Fraction(1, 3)¦0.3333333333333333¦33⅓%¦33 1/3%¦3^-1¦1⁄3",
        "wrong": "0.(6)¦0.3¦0.33¦0.\\overline{6}¦3/1¦-0.(3)¦0.4...",
        "unreadable": "0.333...¦0.33……¦0.333…¦0.3循环¦1:3¦1┘3",
    }),
    ("number", 1 / 6, {"places": 3}, {
        "correct": "0.1\\dot{6}¦0.1\\overline{6}¦０．１６７¦0.1667¦1.67E-01¦1.67ᴇ-1¦16.7％¦tensor(0.1667)¦Out[3]: 0.16666666666666666¦Ans=0.1666666667",
        "wrong": "0.(16)¦0.2(6)¦1.67E+01¦1.67‰", "unreadable": "0.167f¦0.1(6)¦0.16...",
    }),
    ("number", 0, {}, {"wrong": "0.(3)¦0.\\overline{3}"}),
    ("number", 0.6, {}, {"unreadable": "0.2(3)", "correct": "0.2*(3)"}),
    ("number", -0.25, {"places": 2}, {
        "correct": "－0.25¦﹣0.25¦‑0.25¦-.25¦负0.25¦-1/4¦-¼¦(-0.25)¦-2.5000e-01¦tensor(-0.2500, dtype=torch.float64)¦Decimal('-0.25')¦dL/dw = -0.25¦∂L/∂w＝－0.25¦\\frac{\\partial L}{\\partial w}=-0.25",
        "wrong": "0.25¦(0.25)¦＋0.25¦-2.5", "unreadable": "一0.35¦⁻0.25¦-0. 25¦一0.25¦_0.25¦0.25-",
    }),
    ("number", 0.25, {"places": 2}, {"correct": "0．25¦0，25¦25％¦百分之25¦0.25（即1/4）¦1/4（0.25）", "wrong": "- 0.25", "unreadable": "0.25，即1/4¦一0.25¦1. 0.25¦(1) 0.25¦(2)0.25¦①0.25¦25 %%"}),
    ("number", 0.0025, {"figures": 2}, {
        "correct": "2.5×10⁻³¦2.5*10**-3¦2.5x10^(-3)¦2.5 × 10^{−3}¦2.5E−03¦2.5ｅ－3¦2.5⏨-3¦2.5‰¦2.5×10的-3次方",
        "wrong": "2.5×10³¦2.5e3¦25e-3¦2.5*10e-3", "unreadable": "2.5*^-3¦千分之2.5¦2.5\\mathrm{e}{-3}¦2.5×10-3¦2.5×10–3¦2.5^-3¦2.5⁻³¦2.5 exp-3¦2.5-03",
    }),
    ("number", 1e-8, {"figures": 1}, {"correct": "1e-08¦10⁻⁸¦10**(-8)", "wrong": "1e8¦1e-7¦10e-8¦1^-8", "unreadable": "1e^-8¦1e⁻⁸"}),
    ("number", math.exp(-2), {}, {"correct": "exp-2¦exp -2¦e⁻²¦ℯ^(-2)¦ⅇ^(−2)¦math.exp(-2)¦1/e²¦e的-2次方¦math.e**-2", "wrong": "exp2¦-e^2¦exp-3", "unreadable": "e-2"}),
    ("number", 3, {}, {"correct": "log₂8¦log_2(8)¦log_{2}{8}¦\\log_28¦3.", "wrong": "log(1000)¦log₂9¦ln 8", "unreadable": "math.log(8, 2)¦3.0f¦∛27¦log28¦log2 8"}),
    ("number", 87.5, {"places": 1, "unit": "%"}, {"correct": "87.5％¦87,5 %¦87½%¦百分之八十七点五¦7/8=87.5%¦0.875=87.5%", "wrong": "8.75%¦12.5", "unreadable": "87.5%（7/8）¦0.875¦7/8¦87.5%=0.875"}),
    ("integer", 4096, {}, {
        "correct": "４０９６¦４，０９６¦𝟒𝟎𝟗𝟔¦2¹²¦2＾12¦2**12¦64²¦64的平方¦2的12次方¦tensor(4096)¦np.int64(4096)¦>>> 4096¦Total params: 4,096¦4096维¦4\u00a0096¦64＊64¦64✖️64¦8192除以2¦4000加96",
        "wrong": "4096/4096¦4K¦4.096¦4069¦4,097¦2^11¦64×63¦4.097¦3K¦4096²¦- 4096",
        "unreadable": "1<<12¦4096L¦4 096 0¦4096-d?¦(b) 4096¦(2) 4096¦4096(2^12=4096)",
    }),
    ("integer", 10000, {}, {"wrong": "10^3¦10³¦1^4"}),
    ("integer", 7, {}, {"wrong": "7*100¦7^2"}),
    ("number", 0.01, {}, {"wrong": "10^-3¦10⁻³¦10^(-3)"}),
    ("integer", 1180160, {}, {"correct": "1，180，160¦118万160¦118.016万¦（3×3×256＋1）×512¦512*(3*3*256+1)¦[3*3*256+1]*512¦1.18016M", "wrong": "1179648¦1.18M¦3*3*256+1*512", "unreadable": "1.180.160¦118,0160"}),
    ("integer", 28, {}, {"correct": "(32-5)/1+1＝28¦⌊27/1⌋+1¦57//2¦28px¦math.floor(28.5)¦28.5→28", "wrong": "28.5¦27¦28/29¦29x29¦28²¦28x28x6", "unreadable": "int(28.5)¦28*28¦[57/2]¦[55/2]+1¦28（向下取整）"}),
    ("bytes", 3145728, {"unit": "MiB"}, {"correct": "３ＭｉＢ¦3 Mib¦3M¦3兆¦3㎆¦3072KiB¦3*2^20 B¦3\\,\\text{MiB}¦3145728 Bytes¦3MiB（3145728字节）", "wrong": "1024*1024*3¦3145728¦3 GiB¦3KiB¦24¦3.1"}),
    ("shape", [16, 5, 5], {}, {
        "correct": "（16，5，5）¦16＊5＊5¦16ｘ5ｘ5¦16✕5✕5¦torch.Size([16, 5, 5])¦TensorShape([16, 5, 5])¦16\\times5\\times5¦\\mathbb{R}^{16\\times 5\\times 5}¦ℝ^(16×5×5)¦shape=(16, 5, 5)¦16、5、5¦16×5×5维",
        "wrong": "16 x 5 x 5 x 1¦5×5×16¦400¦(16, 25)¦16x5¦16×5×6¦16×5×5=400", "unreadable": "(16L, 5L, 5L)¦[16][5][5]¦[-1, 16, 5, 5]¦16@5x5¦16×5²",
    }),
    ("shape", [1024, 10], {}, {"correct": "1024×10¦(1024,10,)", "wrong": "10×1,024", "unreadable": "1,024×10¦(1,024, 10)"}),
    ("shape", [4096, 8192], {}, {
        "correct": "4096行8192列¦４０９６ 行 × ８１９２ 列。¦（4096行，8192列）¦8192列4096行¦行数4096，列数8192¦行数：4096 列数：8192¦答：4096行8192列¦4096行8192列的矩阵¦4096 rows, 8192 columns¦4096 rows by 8192 cols¦rows=4096, cols=8192¦Columns: 8192, Rows: 4096",
        "wrong": "8192行4096列¦4096列8192行¦rows=8192, cols=4096¦4096行8192列或8192行4096列", "unreadable": "4096行¦4096行8192行¦4x1024行8192列¦4,096行8,192列¦不是4096行8192列¦第4096行第8192列",
    }),
    ("shape", [10], {}, {"correct": "(10,)¦torch.Size([10])¦10", "wrong": "10×1¦(11,)¦10×2", "unreadable": "1×10"}),
    ("matrix", [[1, -2], [0.5, 3]], {}, {
        "correct": "［［1，－2］，［0.5，3］］¦【1 -2；0.5 3】¦1\t-2\n0.5\t3¦[[ 1.  -2. ]\n [ 0.5  3. ]]¦tensor([[ 1.0000, -2.0000],\n        [ 0.5000,  3.0000]], requires_grad=True)¦Matrix([[1, -2], [1/2, 3]])¦{{1,-2},{0.5,3}}"
        "¦[■(1&-2@0.5&3)]¦\\begin{pmatrix}1&-2\\\\\\frac12&3\\end{pmatrix}¦| 1 | -2 |\n|---|---|\n| 0.5 | 3 |¦⎡1 -2⎤\n⎣0.5 3⎦¦tensor([[[[1., -2.], [0.5, 3.]]]])¦Parameter containing:\ntensor([[1., -2.], [0.5, 3.]])¦½[2 -4; 1 6]",
        "wrong": "[[1, 0.5], [-2, 3]]¦[1 2; 0.5 3]¦[■(1&2@0.5&3)]¦[[1, -2]]", "unreadable": "[1 -2, 0.5 3]¦1 -2 0.5 3¦[1-2; 0.5 3]",
    }),
    ("matrix", [1200, -3, 1 / 3], {"places": 2}, {"correct": "(1200，−3，0.33)ᵀ¦array([ 1.2000e+03, -3.0000e+00,  3.3333e-01])¦[1200, -3, 0.(3)]¦⟨1200, -3, 1/3⟩", "wrong": "[1200, 3, 0.33]¦[1200, -3]", "unreadable": "[1,200, -3, 0.33]¦[1200-3 0.33]"}),
    ("expression", "exp(-x)", X, {"correct": "exp-x¦exp -x¦e^-x¦𝑒^(−𝑥)¦ｅ＾（－ｘ）¦e⁻ˣ¦\\mathrm{e}^{-x}¦torch.exp(-x)¦e^〖-x〗¦E**(-x)¦exp\u2061(-x)", "wrong": "exp x¦-exp(x)¦exp-2x¦e+x", "unreadable": "e的-x次方¦e-x¦e(-x)"}),
    ("expression", "exp(x) - x", X, {"correct": "e^x-x¦exp x - x", "wrong": "exp(-x)", "unreadable": "exp-x¦ex-x"}),
    ("expression", "1/(1 + exp(-x))", X, {"correct": "1/(1+exp-x)¦（1＋e^（－x））^（－1）¦torch.sigmoid(x)¦F.sigmoid(x)¦1./(1+np.exp(-x))", "wrong": "1/(1+e^x)¦1/1+e^x¦1/(1-e^-x)¦1/1+e^-x¦1/1+exp(-x)", "unreadable": "x.sigmoid()¦{1 \\over 1+e^{-x}}¦1/(1+e-x)"}),
    ("expression", "1 - tanh(x)**2", X, {"correct": "1－tanh²（x）¦1-〖tanh〗^2 (x)¦1-(tanh x)^2¦1-np.tanh(x)**2¦1-np.square(np.tanh(x))", "wrong": "1-tanh(x^2)¦(1-tanh x)^2¦1-tanh(3x)", "unreadable": "1-th²x¦1-tanh(x).pow(2)¦1-tanh x^2¦1-tanhx²¦1-tanh2x¦1-tanh2(x)¦1-tanh(x)2"}),
    ("expression", "exp(2*x + 1)", X, {"correct": "e^(2x+1)¦e²ˣ⁺¹", "wrong": "e^2x+2¦e^2x+1", "unreadable": "exp 2x+1"}),
    ("expression", "-log(1 - x)", {"variables": {"x": "probability"}}, {"correct": "－ln（1－x）¦-log\u2061(1-x)¦ln(1/(1-x))", "wrong": "ln(1-x)¦-ln x¦ln(1/1-x)", "unreadable": "-ln 1-x¦-In(1-x)"}),
    ("expression", "(W - K + 2*P)/S + 1", SIZES, {"correct": "（W－K＋2P）÷S＋1¦(w+2p-k)/s+1¦\\dfrac{W-K+2P}{S}+1", "wrong": "(W-K+P)/S+1¦(W-K+2P)/(S+1)¦W-K+P/S+1¦W-K+2P/S+1", "unreadable": "(W-K+P2)/S+1"}),
    ("expression", "floor((W - K)/S) + 1", SIZES, {"correct": "(W-K)//S+1¦⌊(W−K)/S⌋+1¦\\left\\lfloor\\frac{W-K}{S}\\right\\rfloor+1", "wrong": "(W-K)/S+1¦[(W+K)/S]+1", "unreadable": "[(W-K)/S]+1¦【(W-K)/S】+1"}),
    ("expression", "2/(C_in + C_out)", COUNTS, {"correct": "2/(Cᵢₙ+Cₒᵤₜ)¦2÷（Cin＋Cout）", "wrong": "1/Cin+Cout¦2/Cin+Cout"}),
    ("expression", "K**2/(C_in*C_out)", COUNTS, {"correct": "K²/Cin/Cout¦𝐾^2/(𝐶_𝑖𝑛 𝐶_𝑜𝑢𝑡 )", "wrong": "K^2*Cin/Cout¦K^2/Cin*Cout¦K²/Cin·Cout", "unreadable": "K2/(Cin*Cout)"}),
    ("expression", "sqrt(K + 1)", COUNTS, {"correct": "√(K+1)¦(K+1)^0.5¦(K+1)^½", "wrong": "√K+2¦√(K)+1", "unreadable": "√K+1¦根号下K+1"}),
    ("expression", "W.T*G", MATRICES, {"correct": "W.T @ G¦W^⊤ G¦𝐖ᵀ𝐆¦W.t() @ G¦W’G¦W^\\mathsf{T}G", "wrong": "G @ W.T¦W.T ⊙ G¦WG", "unreadable": "W的转置乘G¦W.T.dot(G)¦WTG"}),
    ("expression", "hadamard(X, G)", MATRICES, {"correct": "X⊙G¦G.*X¦X∘G¦np.multiply(X, G)", "wrong": "X @ G¦X⊙W", "unreadable": "X⊗G"}),
    ("choice", "C", {}, {"correct": "Ｃ¦ｃ。¦（Ｃ）¦Ⓒ¦©¦C、¦选C项¦答案：【C】¦𝐂¦\\boxed{\\text{C}}", "wrong": "Ｂ¦ⓑ¦C或D¦C/D¦(C) and (D)¦(C)(d)¦C.b¦C) a¦B. Add", "unreadable": "C✓¦③¦不选C¦C. a bad dead¦B→C？¦C. Add"}),
    ("multi", ["A", "C", "D"], {}, {"correct": "Ａ，Ｃ，Ｄ¦a c d¦['A', 'C', 'D']¦A；C；D。¦ACD都对¦A,C & D", "wrong": "AC¦ＡＢＣＤ", "unreadable": "A-D¦除了B"}),
    ("truefalse", False, {}, {"correct": "Ｆ¦✘¦（×）¦错。¦FALSE¦tensor(False)¦\\times¦不正确！¦✖️", "wrong": "Ｔ¦✔️¦对的。¦tensor(True)", "unreadable": "np.False_¦不一定¦半对"}),
    ("text", ["batch normalization", "BN", "批归一化"], {}, {
        "correct": "Ｂａｔｃｈ　Ｎｏｒｍａｌｉｚａｔｉｏｎ¦批归一化。¦「批归一化」¦《批归一化》¦\\text{BN}",
        "wrong": "batch normalizaiton layer¦nn.BatchNorm2d¦batch norm¦layer normalization¦层归一化¦LN¦dropout¦B.N.", "unreadable": "批歸一化¦批量归一化¦Batch Normalization (BN)¦批归一化（BN）¦batch normalisation",
    }),
]  # fmt: skip


@each_spelling(QUESTIONS)
def test_spelling(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options) == verdict
