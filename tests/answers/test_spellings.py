"""Further spellings for each rule, model-written from the rules. `¦` separates the spellings."""

# ruff: noqa: E501

import math

from quizgen import check_answer
from tests.answers.spellings import each_spelling

SIGMOID_1 = 1 / (1 + math.exp(-1))
CONV = {"C_in": "integer", "C_out": "integer", "K": "integer"}
LINEAR = {"W": (3, 3), "G": (3, 3), "X": (3, 3)}
RNN = {"W_hh": (4, 4), "g": (4, 1), "h_t": (4, 1), "h_prev": (4, 1)}

# kind, key, options, and the spellings that must get each verdict
QUESTIONS = [
    ("integer", 73728, {}, {
        "correct": r"73,728¦73, 728¦73'728¦73_728¦73\,728¦$73{,}728$¦\boxed{73728}¦\(73728\)¦**73728**¦73728。"
        "¦73\u200b728¦\ufeff73728¦73\u2009728¦+73728¦(73728)¦【73728】¦“73728”¦__73728__¦73728;¦= 73728"
        "¦The answer is 73728.¦Answer: 73728¦ans=73728¦答案是73728¦答案为：73728¦共73728个参数¦一共 73728 个"
        "¦参数量：73728¦73728 parameters¦73,728 learnable parameters¦73728 weights¦73.728K¦73.728 k params"
        "¦0.073728M¦73.728 thousand¦7.3728w¦7万3728¦七万三千七百二十八¦七万三千七百二十八个¦七点三七二八万"
        r"¦3x3x64x128¦3 X 3 X 64 X 128¦3\times3\times64\times128¦3^2\cdot 64\cdot 128¦(3*3*64)*128¦(3*3*64)(128)"
        "¦9*2**13¦9×2¹³¦147456/2¦147456÷2¦147457//2¦⌊147457/2⌋¦3*3*64*128 = 9*8192 = 73,728¦3乘3乘64乘128"
        "¦73728 (3*3*64*128)¦73728（3×3×64×128）¦73728 or 73,728¦73728.000¦7.3728E+04¦7.3728×10⁴¦9*8,192"
        "¦感受野为73728¦The parameter count is 73728¦params: 73728¦N = 73728¦73728个（3×3×64×128）¦3*3*64*128 -> 73728",
        "wrong": "73.7k¦7.4万¦73728.5¦-73728¦73728.0000001¦±73728¦73728±1¦73000~74000¦73728到73729¦nan¦-inf¦∞"
        "¦x=73728 or x=1¦73728或者73856¦between 73000 and 74000¦73728 = 1¦either 73728 or 1¦73728 and 73856",
        "unreadable": "7,3728¦73,72,8¦737 28¦73728 apples¦>73728¦x>=73728¦x != 73728¦大于等于73728¦至少是73728¦at least: 73728¦不是73728¦not x=73728"
        "¦73728 or¦73728=¦(73728¦73728)¦a=1, b=73728¦1e999¦1e-99999999¦10^309¦1/(3-3)¦0^-1¦171!¦sqrt(-1)"
        "¦__import__('os')¦73728 (no bias)¦73728 (73856)¦73728, 73856¦" + "(" * 31 + "73728" + ")" * 31,
        "blank": "¦ ¦-¦——¦…¦...¦？？¦_ _ _¦/¦N/A¦IDK¦I don't know.¦i dont know¦no idea¦不知道¦不会做。¦我不会¦答：¦$$¦(  )",
    }),
    ("integer", 12, {}, {
        "correct": "十二¦一十二¦twelve¦Twelve.¦12层¦第12步¦第十二类¦类别 12¦class 12¦12 layers¦3!*2¦sqrt(144)¦log2(4096)¦√144¦11 2/2¦max(3,12)¦拾贰",
        "wrong": "二十¦twenty-one¦十一或十二¦12%",
        "unreadable": "一二¦1 2¦12,0¦1,2",
    }),
    ("integer", -105, {}, {"correct": "负一百零五¦−105¦—105¦- 105¦-(105)¦-1.05e2¦minus 105", "wrong": "一百零五"}),
    ("integer", 12000, {}, {"correct": "一万二¦1万2¦一万两千¦1.2万¦12k¦12千¦1万2千¦1.2 万个"}),
    ("integer", 7 * 10**9, {}, {"correct": "7B¦7 billion¦70亿¦七十亿¦7000M¦7G¦7e9", "wrong": "7M¦7亿"}),
    ("integer", 0, {}, {"correct": "0¦-0¦零¦zero¦0个¦±0¦0万", "wrong": "1e-300"}),
    ("integer", 27, {}, {"correct": "3*10-3¦" + "+".join("1" * 27), "wrong": "+".join("1" * 250)}),
    ("number", SIGMOID_1, {"places": 3}, {
        "correct": r"0。731¦约0.731¦约等于 0.731¦大约为0.731¦~0.731¦about 0.731¦\approx 0.731¦p≈0.731¦0.731左右"
        r"¦1/(1+e^-1) = 0.731¦1/(1+e^{-1})\approx0.731¦0.7310585786¦0.73106¦731/1000¦\frac{731}{1000}¦19/26"
        r"¦7.31e-1¦7,31e-1¦7.31 E-1¦7.31\times10^{-1}¦73.1 %¦73.1\%¦73,1%¦百分之七十三点一¦零点七三一¦0.731 059"
        "¦0.731 (73.1%)¦0.731...¦0.7311",
        "wrong": "0.729¦0.733¦0.731 or 0.732¦±0.731¦0.73~0.74¦0.731%¦-0.731¦sigmoid(2)¦NaN¦Infinity",
        "unreadable": "sigmoid(1)¦σ(1)¦e/(e+1)¦1/1.368¦1-0.269¦0.731 kg¦0.731x¦0,7,31¦0.731 0.732",
    }),
    ("number", -2.5, {}, {
        "correct": r"-2 1/2¦-2½¦-2\frac{1}{2}¦-5/2¦5/-2¦-\dfrac52¦负二点五¦负二分之五¦-2,5¦-250%¦-sqrt(6.25)¦-2.50",
        "wrong": "2 1/2¦-2.5000001¦-2.49",
    }),
    ("number", 0.5, {}, {"correct": r"½¦1⁄2¦2^-1¦2⁻¹¦二分之一¦50%¦.5¦\tfrac{1}{2}¦σ(0)¦\sqrt[3]{1/8}¦1/√4¦cos(π/3)"}),
    ("number", math.log(10), {}, {"correct": r"ln10¦ln(10)¦\ln 10¦\log_e 10¦ln2+ln5¦np.log(10)¦-\ln\frac{1}{10}¦LN 10"}),
    ("number", math.sqrt(2) / 2, {}, {"correct": r"√2/2¦1/√2¦根号2/2¦\frac{\sqrt2}{2}¦2^(-1/2)¦sqrt 2/2"}),
    ("number", 0, {}, {"correct": "0¦0.0¦ln 1¦1-1", "wrong": "1e-13"}),
    ("number", 1250, {"places": 1}, {"correct": "1,250¦1,250.0¦1 250¦1250,0¦1.25k", "wrong": "1.250"}),
    ("number", 0.0004, {"places": 3}, {"correct": "0.000¦0¦0.00041", "wrong": "0.00043", "unreadable": "4e^-4¦4*10-4"}),
    ("number", 3e-10, {"figures": 3}, {
        "correct": "3e-10¦3.01e-10¦2.99×10⁻¹⁰¦0.0000000003¦3*10**-10", "wrong": "0¦1e-12¦3.02e-10¦3e-9",
    }),
    ("number", 123456, {"figures": 3}, {"correct": "1.23e5¦123000¦124000¦123456", "wrong": "120000¦1.25e5"}),
    ("number", 87.5, {"places": 1, "unit": "%"}, {
        "correct": "87.5¦87.5 percent¦87.6%¦87,5 %", "wrong": "0.875%¦85¦0.5", "unreadable": "7/8¦87.5 bits",
    }),
    ("number", 1.5, {"places": 2, "unit": "bits"}, {"correct": "1.5bit¦1.5 比特¦1.50 Bits", "unreadable": "1.5 nats"}),
    ("number", 1.85, {"places": 2, "unit": "GFLOPs"}, {
        "correct": "1.85¦1.85 GFLOPs¦1.85 gflop¦1.85G¦1850 MFLOPs¦1.85e9 FLOPs¦18.5亿",
        "wrong": "1.85 MFLOPs", "unreadable": "1.85 GMACs",
    }),
    ("number", 125, {"places": 1, "unit": "million"}, {"correct": "125¦125M¦1.25亿¦1亿2500万¦125 million parameters"}),
    ("bytes", 12582912, {"unit": "MiB", "places": 2}, {
        "correct": "12.00¦12 mib¦12M¦12兆¦12 兆字节¦12.58 MB¦12288KB¦12 megabytes¦12 mebibytes¦12582912 B¦12582912 bytes"
        r"¦100663296 bits¦96 Mibit¦3*2^20*4 B¦3*4¦12\,\mathrm{MiB}¦12\text{ MB}¦12 Mb¦12.01¦12 MiB (12582912 bytes)"
        "¦12582912 B = 12 MiB¦12 MiB or 12288 KiB¦0.01171875 GiB¦约12MB¦12,0 MiB¦12 (MiB)",
        "wrong": "12582912¦12 KiB¦3 MiB¦12.58 MiB¦12 MiB or 3 MiB¦12.02¦12 B",
        "unreadable": "12 floats¦12 MHz¦MiB",
    }),
    ("bytes", 12582912, {"unit": "MB", "places": 2}, {"correct": "12.58MB¦12583 kB", "wrong": "12 MB¦12¦12288 KB"}),
    ("bytes", 2**32, {}, {"correct": "4 GiB¦4GB¦2^32¦4,294,967,296", "wrong": "4294967297¦4.29 GB"}),
    ("shape", [16, 32, 32], {}, {
        "correct": r"（１６，３２，３２）¦16*32*32¦16 32 32¦[16, 32, 32]¦16X32X32¦16 by 32 by 32¦$16 \times 32 \times 32$"
        r"¦shape=(16,32,32)¦shape: (16, 32, 32)¦输出形状为16×32×32¦C×H×W = 16×32×32¦C=16, H=32, W=32¦(16,32,32,)"
        r"¦\mathbb{R}^{16\times32\times32}¦16x32x32 or (16,32,32)¦16·32·32¦16;32;32¦16乘32乘32¦<16,32,32>",
        "wrong": "16384¦16x32¦16x32x32x1¦2x16x32x32¦16x32x32 or 32x32x16¦32x32x16=16384¦16x32x32=16384¦16x1024",
        "unreadable": "Nx16x32x32¦(None,16,32,32)¦(-1,16,32,32)¦1×16×32×32¦(batch, 16, 32, 32)¦16x32x¦16xHxW¦(16,32,32"
        "¦16x32.5x32",
    }),
    ("shape", [64, 784], {}, {"unreadable": "(64, 28*28)"}),
    ("shape", [1, 8, 8], {}, {"correct": "1x8x8", "wrong": "8x8"}),
    ("matrix", [[1, -2], [0.5, 4]], {}, {
        "correct": "[[1 -2]\n [0.5 4]]¦[1,-2;0.5,4]¦((1,-2),(1/2,4))¦{{1,-2},{.5,4}}¦[1,-2],[0.5,4]¦[1, -2]\n[0.5, 4]"
        "¦【【1，－2】，【0.5，4】】¦1,-2\r\n0.5,4¦1\t-2\n½\t4¦W = [1 -2; 0.5 4]¦[1 0.5; -2 4]'¦[[1,.5],[-2,4]]ᵀ"
        "¦[\n  [1, -2],\n  [0.5, 4],\n]¦| 1 | -2 |\n| 0.5 | 4 |¦1/2*[[2,-4],[1,8]]¦[[2,-4],[1,8]]/2¦[1 -2; 1 / 2 4;]"
        "¦array([[1., -2.], [5.e-01, 4.]], dtype=float32)¦tensor([[1., -2.], [.5, 4.]], grad_fn=<MmBackward0>)"
        r"¦\begin{pmatrix} 1 & -2 \\ \frac{1}{2} & 4 \\ \end{pmatrix}¦\frac12\begin{bmatrix}2&-4\\1&8\end{bmatrix}"
        r"¦\left[\begin{array}{cc}1&-2\\0.5&4\end{array}\right]¦1 & -2 \\ 0.5 & 4¦[[1,-2];[sqrt(1/4),2^2]]",
        "wrong": "[[1,-2,0.5,4]]¦[1,-2]¦[1 -2; 0.5 nan]¦[1,2,3,4]¦[1 -2; 0.5 4] or [1 2; 0.5 4]¦[[1,-2],[0.5,4],[0,0]]¦5",
        "unreadable": "[1,-2,0.5,4]¦1 -2 0.5 4¦[[1,-2],[0.5,4]¦[[1,-2],[x,4]]¦[[1,-2],[0,5,4]]¦[[1,-2],[,4]]¦[1 -2; 1/0 4]",
    }),
    ("matrix", [0.25, 0.75], {"places": 2}, {
        "correct": r"0.25 0.75¦0.25、0.75¦(25%, 75%)¦[[0.25],[0.75]]¦[[0.25,0.75]]¦0.25" "\n0.75¦(0.25,0.75)ᵀ"
        r"¦(\frac14, \frac34)¦1/4*[1,3]¦<0.25, 0.75>",
        "wrong": "[0.75,0.25]¦[0.25,0.75,0]¦[1,2,3]¦0.25",
        "unreadable": "[0,25; 0,75]¦0,25 0,75¦[0,25,0,75]¦[1-0.75, 0.75]",
    }),
    ("matrix", [25, 75], {"unit": "%"}, {"correct": "25%, 75%¦[25 75]"}),
    ("expression", "k**2*N*H*W", {"variables": dict.fromkeys("kNHW", "integer")}, {"correct": "k^2NHW", "wrong": "k^2NH"}),
    ("expression", "sqrt(v)", {"variables": ["v"]}, {"correct": "v^0.5¦v^(1/2)", "unreadable": "v^1/2"}),
    ("expression", "W.T**t", {"variables": {"W": (2, 2), "t": "integer"}}, {"correct": "(W^T)^t¦(W^t)ᵀ", "wrong": "W^t"}),
    ("expression", "W**T", {"variables": {"W": (2, 2), "T": "integer"}}, {"correct": "W**T¦W W^(T-1)", "unreadable": "W^T"}),
    ("matrix", [100, 200, 300], {}, {"correct": "100,200,300¦100 200 300"}),
    ("matrix", [[1], [2]], {}, {"correct": "[1;2]¦[1,2]^T", "wrong": "[[1,2]]", "unreadable": "[1,2]"}),
    ("expression", "sigma(x)*(1-sigma(x))", {"variables": ["x"]}, {
        "correct": r"σ(x)·(1−σ(x))¦\sigma(x)\left(1-\sigma(x)\right)¦σ'(x) = σ(x)[1-σ(x)]¦(1-σ)σ¦σ*(1-σ)¦σ-σ²¦σ(x)σ(-x)"
        r"¦\frac{e^{-x}}{(1+e^{-x})^2}¦e⁻ˣ/(1+e⁻ˣ)²¦e^-x/(1+e^-x)^2¦np.exp(-x)/(1+np.exp(-x))**2¦Sigmoid(x)*(1-Sigmoid(x))"
        r"¦\operatorname{sigmoid}(x)(1-\mathrm{sigmoid}(x))¦1/(2+2cosh x)¦σ(x)(1-σ(x)) or σ(x)-σ²(x)",
        "wrong": "σ(x)¦±σ(x)(1-σ(x))¦σ(x)(1-σ(x)) or σ(x)¦0.25¦σ(1+σ)¦nan",
        "unreadable": "sigma'(x)¦σ′(x)¦d/dx σ(x)¦s(1-s)¦σ(y)(1-σ(y))¦x/0¦1/(x-x)¦x^99999¦x2¦x!",
    }),
    ("expression", "1/(2*x)", {"variables": ["x"]}, {
        "correct": r"1/2/x¦\frac{1}{2x}¦x^-1/2¦(2x)⁻¹¦½/x", "wrong": "x/2¦1/3x", "unreadable": "1/2x¦1/2 x",
    }),
    ("expression", "Max(0, x - 10)", {"variables": ["x"]}, {"correct": r"relu(x-10)¦\max\{x-10,0\}", "wrong": "0¦x-10"}),
    ("expression", "Abs(x)", {"variables": ["x"]}, {"correct": "|x|¦sqrt(x^2)¦||x||¦abs(-x)", "wrong": "x¦sqrt(x)^2"}),
    ("expression", "sqrt(x - 5)", {"variables": ["x"]}, {"correct": "(x-5)^0.5¦√(x-5)", "wrong": "sqrt(x)-5¦sqrt(5-x)"}),
    ("expression", "floor(x)", {"variables": ["x"]}, {"correct": "⌊x⌋¦-ceil(-x)", "wrong": "x¦⌈x⌉"}),
    ("expression", "log(x**2)", {"variables": ["x"]}, {"correct": "2ln|x|", "wrong": "2 ln x"}),
    ("expression", "-y*log(p)-(1-y)*log(1-p)", {"variables": ["p", "y"]}, {
        "correct": "-y ln p-(1-y)ln(1-p)¦-[ylogp+(1-y)log(1-p)]¦-ln(p^y (1-p)^(1-y))", "wrong": "-y ln p¦-y lg p-(1-y)lg(1-p)",
    }),
    ("expression", "floor((W-K+2*P)/S)+1", {"variables": ["W", "K", "P", "S"]}, {
        "correct": r"⌊(W-K+2P)/S⌋+1¦(W+2P-K)//S+1¦\lfloor\frac{W-K+2P}{S}\rfloor+1¦floor((w-k+2p+s)/s)¦ceil((W-K+2P+1)/S)",
        "wrong": "(W-K+2P)/S+1¦⌈(W-K+2P)/S⌉+1¦⌊(W-K+P)/S⌋+1",
    }),
    ("expression", "C_out*(C_in*K**2+1)", {"variables": CONV}, {
        "correct": r"Cout(Cin K²+1)¦K^2C_inC_out+C_out¦C_{\text{out}}(C_\mathrm{in}K^2+1)¦(k*k*cin+1)*cout¦Cₒᵤₜ(CᵢₙK²+1)"
        "¦K×K×Cin×Cout+Cout¦K x K x Cin x Cout + Cout¦(KKC_(in)+1)C_(out)",
        "wrong": "Cout*Cin*K^2+1¦Cin(Cout K²+1)", "unreadable": "C(CK²+1)¦K2*Cin*Cout+Cout",
    }),
    ("expression", "sqrt(2/(K**2*C))", {"variables": {"K": "positive", "C": "positive"}}, {"correct": "sqrt(2/C)/K"}),
    ("expression", "sqrt(2/(K**2*C))", {"variables": ["K", "C"]}, {"correct": "√(2/C)/|K|", "wrong": "sqrt(2/C)/K"}),
    *(("expression", f"m/(1-{name}**t)", {"variables": {"m": "real", name: "probability", "t": "integer"}}, {
        "correct": r"m/(1-β₁^t)¦m/(1-β1ᵗ)¦\frac{m}{1-\beta_{1}^{t}}¦m/(1-beta_1**t)¦m/(1-Beta1^t)",
        "wrong": "m/(1-β₁)", "unreadable": "m/(1-β₂^t)¦m/(1-β^t)",
    }) for name in ("beta_1", "beta1")),
    ("expression", "(x-mu)/sqrt(sigma**2+eps)", {"variables": ["x", "mu", "sigma", "eps"]}, {
        "correct": r"(x-μ)/√(σ²+ε)¦\frac{x-\mu}{\sqrt{\sigma^2+\epsilon}}¦(x-µ)(σ^2+ϵ)^-0.5", "wrong": "(x-μ)/(σ+ε)",
    }),
    ("expression", "T - t", {"variables": ["t", "T"]}, {"correct": "-t+T", "wrong": "t-T"}),
    ("expression", "(y_hat-y)*x_1", {"variables": ["y_hat", "y", "x_1"]}, {"correct": r"(ŷ-y)x₁¦(\hat{y}-y)x_1¦x1(yhat-y)"}),
    ("expression", "g/(sqrt(v)+1e-8)", {"variables": ["g", "v"]}, {"correct": "g/(v^.5+10^-8)", "wrong": "g/sqrt(v)"}),
    ("expression", "w**(2*t)", {"variables": {"w": "real", "t": "integer"}}, {"correct": "(w²)^t", "unreadable": "w^2t"}),
    ("expression", "W.T*G", {"variables": LINEAR}, {
        "correct": r"W^T G¦W^TG¦WᵀG¦W'G¦W.T @ G¦W^\top G¦W^{\mathsf{T}}\cdot G¦(G^T W)^T¦transpose(W)*G¦W^t G",
        "wrong": "G W^T¦WG¦W^T ⊙ G¦W^T X¦W^T .* G",
    }),
    ("expression", "W_hh.T*hadamard(g, 1 - hadamard(h_t, h_t))", {"variables": RNN}, {
        "correct": r"W_{hh}^T (g ⊙ (1-h_t²))¦Whh' diag(1-ht^2) g¦W_{hh}^\top(g\odot(1-h_t\odot h_t))¦Wₕₕᵀ(g.*(1-hₜ.^2))"
        r"¦W_hh.T@(g*(1-h_t**2))¦W_hh^T (I - diag(h_t)^2) g¦W_hh^T (g ⊙ (1-h_t^{\odot 2}))",
        "wrong": "W_hh (g ⊙ (1-h_t²))¦(g ⊙ (1-h_t²)) W_hh^T¦W_hh^T (g ⊙ (1-h_{t-1}²))",
    }),
    ("expression", "g*h_prev.T", {"variables": RNN}, {"correct": "g h_{t-1}^T¦g hₜ₋₁ᵀ¦g*h_(t-1)'¦g h_prev^T", "wrong": "g h_t^T¦g^T h_prev"}),
    ("expression", "w*h_prev", {"variables": ["w", "h_prev"]}, {"correct": "w*h_t-1¦w h_{t−1}"}),
    ("choice", "B", {}, {
        "correct": r"b¦B.¦B)¦[b]¦Ⓑ¦В¦答案：B¦我选B¦选项B¦B选项¦Option B¦The answer is B¦answer B¦BB¦B or b¦\text{B}¦应选B¦'B'",
        "wrong": "A/B¦B,C¦B或C¦a", "unreadable": "2¦F¦不选B¦B?¦B because it is¦除了B¦none¦B, not C",
    }),
    ("multi", ["A", "C", "D"], {}, {
        "correct": "dca¦A, C, and D¦A和C和D¦(A)(C)(D)¦['A','C','D']¦A+C+D¦A/C/D¦选ACD¦AACD¦A & C & D",
        "wrong": "ABCDE¦AC¦ACD or AC", "unreadable": "A~D¦1,3,4¦all¦all but B¦全选",
    }),
    ("truefalse", True, {}, {
        "correct": r"true¦TRUE.¦Yes¦y¦是¦是的¦对的¦真¦✓¦✔️¦（√）¦1¦答：对¦答：是¦Answer: True¦\checkmark¦T (true)¦没错¦答案是对的",
        "wrong": "F¦no¦否¦不是¦错¦错误¦✗¦❌¦not true¦对或错¦true or false¦TF", "unreadable": "maybe¦A¦2¦对吗¦true if x>0",
    }),
    # What assistants and libraries print, and spellings that must not be marked wrong unseen.
    ("integer", 18496, {}, {
        "correct": "**18,496** parameters¦Answer: **18496**¦**Answer:** 18496¦tensor(18496)¦np.int64(18496)¦18496 params in total"
        "¦There are 18496 parameters¦应该是18496吧¦for layer 2, n = 18496¦2**6*17**2¦2 ** 6 * 17 ** 2",
        "wrong": "18432≈18.4K¦tensor(18432)", "blank": "没复习到¦不会，老师捞捞",
        "unreadable": "18,496 ≈ 18.5K¦18496约等于1.85万¦18496; bias=64¦64, since n=18496",
    }),
    ("integer", 7, {}, {
        "correct": "7 ( 3+2+2 )¦⑦¦根据公式，RF=7", "wrong": "5x5¦7x5¦5!",
        "unreadable": "7x7¦7*7¦RF=7×7¦7！¦7（7.5）¦①7¦7，K=3¦7 since K=3¦7，因为K=3¦7 when stride=1¦3 when K=7",
    }),
    ("number", 65.24, {"unit": "km/h", "places": 1}, {"correct": "65.2¦65.2km/h¦65.2 km/h"}),
    ("integer", 49, {}, {"correct": "7x7"}),
    ("number", SIGMOID_1, {"places": 3}, {
        "correct": "tensor(0.7311, grad_fn=<SigmoidBackward0>)¦np.float64(0.7310585786300049)¦array([0.73105858])"
        "¦tensor([0.7311], device='cuda:0')¦0.731（保留三位小数）¦0.731 (3 d.p.)¦0.73105……¦￥0.731￥¦19/26或0.731",
        "wrong": "——0.731¦0.731±0.001¦0.73 or 0.731¦19/26或0.7¦1/(1+e^-1)≈0.7",
        "unreadable": "0.731（0.7311）¦0·731¦0.731, x=1¦0.731 at x=1¦tensor([0.731, 0.269])",
    }),
    ("number", 0.001, {"places": 4}, {"correct": "1e——3¦10……——3", "unreadable": "10-3¦e-3¦1*e-3¦1×e^-3"}),
    ("bytes", 802816, {"unit": "KiB"}, {"unreadable": "784 KiB, 1KiB=1024B¦784KiB≈0.77MiB"}),
    ("shape", [64, 28, 28], {}, {"correct": "64×28×28 (C×H×W)", "unreadable": "H=28 W=28 C=64¦64x28x28, stride=2¦64×28×28 (H×W×C)"}),
    ("matrix", [0.5, -2], {}, {"correct": "[np.float64(0.5), np.float64(-2.0)]¦[0.5，——2]¦\\begin{bmatrix} 0.5 \\\\[4pt] -2 \\end{bmatrix}", "unreadable": "a=0.5 b=-2¦a=0.5\nb=-2"}),
    ("matrix", [[1, -2], [0.5, 4]], {}, {
        "correct": "第一行：1，-2；第二行：0.5，4¦row 1: 1 -2\nrow 2: 0.5 4",
        "unreadable": "1 -2 / 0.5 4¦r1=[1,-2]\nr2=[0.5,4]¦第二行：1，-2；第一行：0.5，4",
    }),
    ("expression", "sigma(x)*(1-sigma(x))", {"variables": ["x"]}, {
        "correct": "σ(x)×（1——σ(x)）", "unreadable": "σ(x)(1-σ(x)), where σ(x)=1/(1+e^-x)¦σ(x)(1-σ(x))，其中σ(x)=1/(1+e^-x)",
    }),
    ("expression", "K**2*C_in", {"variables": CONV}, {"correct": "KxKxC_in"}),
    ("expression", "sqrt(2/K)", {"variables": CONV}, {"correct": "根号下(2/K)", "wrong": "√3/K¦√(2)/K", "unreadable": "√2/K¦根号2/K"}),
    ("expression", "W.T*G", {"variables": LINEAR}, {"correct": "np.dot(W.T, G)¦torch.matmul(W.T, G)", "wrong": "np.dot(G, W.T)"}),
    ("choice", "B", {}, {"correct": "The correct answer is **(B)**.¦B吧¦我觉得是B", "unreadable": "B，因为a=c¦A，因为a=b¦B. C=A"}),
    ("truefalse", False, {}, {"correct": "这句话是错误的¦不对吧¦This statement is false.", "wrong": "该说法正确"}),
    ("text", ["dropout", "随机失活"], {}, {
        "correct": "Drop-out¦DROP OUT.¦答：随机失活¦“dropout”¦The answer is dropout¦随机 失活。",
        "wrong": "pooling¦drop¦池化", "unreadable": "dropuot¦dropot¦not dropout¦dropout or pooling¦随机失活层",
    }),
    ("text", ["skip", "解码器"], {}, {"correct": "skip¦解码器¦答：解码器", "wrong": "码器¦skit¦编码器", "blank": "idk"}),
    ("open", None, {}, {"unreadable": "Because gradients vanish.¦" + "word " * 1000, "blank": "¦不会¦___¦" + "_" * 600}),
]  # fmt: skip


@each_spelling(QUESTIONS)
def test_spelling(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options) == verdict
