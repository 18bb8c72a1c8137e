"""Units, exponents and angles as physics, circuits and chemistry use them. Model-written; `¦` separates."""

# ruff: noqa: E501

import math

import pytest

from quizgen import answers, check_answer
from quizgen.answers import Form, Key
from quizgen.engine import FUNCTIONS as E
from quizgen.engine.symbolic import symbol
from tests.answers.spellings import each_spelling

UNITS = [
    ("number", 3, {"unit": "万瓦"}, {"correct": "3万¦30000瓦", "unreadable": "3W¦30000W"}),
    ("number", 2, {"unit": "千亿元"}, {"correct": "2千亿¦2000亿¦2000亿元"}),
    ("number", 12500, {"unit": "千克"}, {"correct": "1万2500千克"}),
    ("number", 10203, {"unit": "km"}, {"correct": "一万零二百零三千米¦1万零2百零3千米", "wrong": "一万零二百零四千米"}),
    ("number", 13000, {"unit": "km"}, {"unreadable": "一万三千米", "wrong": "一万四千米¦十三千米"}),
    ("number", 10003, {"unit": "千克"}, {"unreadable": "一万零三千克"}),
    ("number", 1013, {"unit": "hPa"}, {"correct": "一千零一十三百帕"}),
    ("number", 1003, {"unit": "hPa"}, {"unreadable": "一千零三百帕"}),
    ("number", 350, {"unit": "km"}, {"wrong": "三千五百米"}),
    ("bytes", 10003000, {"unit": "B"}, {"unreadable": "一万零三千字节"}),
    ("integer", 12000000, {}, {"wrong": "一百二十万¦一万二千¦一万二千个"}),
    ("number", 67, {"unit": "万元"}, {"correct": "67萬¦六十七萬元¦0.0067億", "wrong": "68萬"}),
    ("number", 67, {"unit": "萬元"}, {"correct": "67萬¦67萬元¦67万元¦670000元"}),
    ("number", 35000, {"unit": "万人"}, {"correct": "3.5亿", "unreadable": "3.5万"}),
    ("number", 3500000, {"unit": "M params"}, {"unreadable": "3.5 million¦3.5 Million", "wrong": "3.5M"}),
    ("integer", 1005, {}, {"unreadable": "one thousand and five", "wrong": "1005 and 1006"}),
    ("integer", 1200000, {}, {"correct": "一百二十万¦一百二十万个参数¦1百2十万", "wrong": "一百二十亿¦二十万"}),
    ("number", 120, {"unit": "万元"}, {"correct": "一百二十万¦一百二十万元"}),
    ("number", 3, {"unit": "10^6 m"}, {"correct": "3000000 m", "wrong": "3 m"}),
    ("number", 2, {"unit": "千字节"}, {"unreadable": "2048字节"}),
    ("number", 672.22, {"unit": "万元", "places": 2}, {
        "correct": "672.22¦672.22万¦672.22 万元¦6722200元¦0.067222亿¦0.067222亿元¦6722.2千元¦672万2200¦672万2200元¦6.7222百万元",
        "wrong": "672.22元¦672.22亿¦6722200¦673万", "unreadable": "0.067222万¦672.22万吨¦672.22个",
    }),
    ("number", 35000, {"unit": "万元"}, {"correct": "3.5亿¦3.5亿元¦三亿五千万¦3亿5000万元¦35000万", "unreadable": "3.5万¦三万五千¦3万5千", "wrong": "3.5万元"}),
    ("number", 1.25, {"unit": "亿元"}, {"correct": "1.25亿¦12500万¦12500万元¦1亿2500万¦12.5千万元¦125000000元", "wrong": "1.25万¦1.25元"}),
    ("number", 1.2, {"unit": "万亿元"}, {"correct": "1.2万亿¦1.2万亿元¦12000亿¦12000亿元", "wrong": "1.2亿元"}),
    ("integer", 35, {"unit": "千元"}, {"correct": "35k¦35千¦35千元¦3.5万元¦35000元¦三万五千元", "wrong": "35元"}),
    ("number", 4.5, {"unit": "10⁴ t"}, {"correct": "4.5¦4.5万¦45000 t¦4.5×10⁴ t¦4.5万t", "wrong": "4.5 t"}),
    ("number", 4.5, {"unit": "万吨"}, {"correct": "4.5万¦45000吨¦四万五千吨", "wrong": "4.5吨"}),
    ("number", 12.5, {"unit": "million dollars"}, {"correct": "12.5M¦12.5 million¦12.5 Million Dollars¦12,500,000 dollars¦0.0125 billion¦12.5 millions of dollars", "wrong": "12.5 dollars¦12.5 billion"}),
    ("number", 12.5, {"unit": "USD million"}, {"correct": "12.5 million¦12.5 million USD¦12500000 usd"}),
    ("number", 4.3, {"unit": "kΩ", "places": 1}, {
        "correct": r"4.3¦4.3k¦4.3 K¦4.3kΩ¦4.3 KΩ¦4.3 k Ω¦4300Ω¦4,300 ohms¦4300欧姆¦4.3千欧¦4.3k欧¦4.3 kohm¦4.3 Kilohms"
        r"¦4.3 kilo-ohms¦0.0043 MΩ¦4.3\,\mathrm{k}\Omega¦4.3e3 Ω¦4.3×10³Ω¦4.3 (kΩ)¦4.3kΩ（4300Ω）¦R=4300Ω=4.3kΩ" "¦4.3k\u2126",
        "wrong": "4.3Ω¦4300¦4.3 MΩ¦5k¦4.3kΩ or 4.3Ω¦nan kΩ",
        "unreadable": "4.3 kV¦4.3 mA¦0.0043M¦0.0043k¦4.3千¦4k3",
    }),
    ("number", 4300, {"unit": "Ω"}, {"correct": "4.3k¦4.3千欧¦四千三百欧¦4300 Ohm", "wrong": "4300k", "unreadable": "0.0043M"}),
    ("number", 4.3, {"unit": "MΩ"}, {"correct": "4.3M¦4.3兆¦4.3兆欧¦4.3 megohm¦4300 kΩ", "unreadable": "4.3 mΩ¦4.3m¦4300k¦4.3 mohm"}),
    ("number", 5, {"unit": "mW", "places": 1}, {
        "correct": "5 mW¦5mw¦5毫瓦¦0.005 W¦5000 uW¦5m", "wrong": "5 W¦6 MW¦5 kW", "unreadable": "5 MW¦5MW¦5 Mw¦5 M",
    }),
    ("number", 5000, {"unit": "W"}, {"correct": "5k¦5 kW¦5 KW¦5000w¦5千瓦¦五千瓦", "unreadable": "5 kWh"}),
    ("number", 2.4, {"unit": "MHz"}, {"correct": "2.4 mhz¦2.4MHZ¦2400 khz¦2.4兆赫兹", "unreadable": "2.4 mHz"}),
    ("number", 16.72, {"unit": "mA", "places": 2}, {"correct": "16.72毫安¦0.01672A¦16.72 ma¦16.72 milliamps", "wrong": "16.72 A¦0.02 A"}),
    ("number", 51.7, {"unit": "ms", "places": 1}, {"correct": "0.0517 s¦51.7毫秒¦51.7 MS¦51.7 msec¦51700 μs¦51700us¦0.0517 seconds", "wrong": "51.7 μs"}),
    ("number", 4.7, {"unit": "\u00b5F"}, {"correct": r"4.7uF¦4.7μF¦4.7 uf¦4.7u¦4.7微法¦4700 nF¦4.7\,\mu F¦4.7e-6 F", "wrong": "4.7 pF", "unreadable": "4.7 μH"}),
    ("number", 5, {"unit": "V"}, {"correct": "5伏¦5伏特¦5v¦5 Volts¦5000 mV¦五伏", "unreadable": "5 A¦5 W¦5 m¦5 volts or so"}),
    ("number", 5, {"unit": "伏"}, {"correct": "5 V¦5000毫伏"}),
    ("number", 5, {"unit": "mm"}, {"correct": "0.5 cm¦0.005 m¦5毫米", "wrong": "5 m", "unreadable": "5 mm²"}),
    ("number", 5, {"unit": "mm²"}, {"unreadable": "5 m¦5 mm"}),
    ("number", 21, {"unit": "1/s"}, {"correct": "21/s¦21 /s¦21 1/s¦21 s⁻¹¦1260/min", "wrong": "211/s¦21.1/s"}),
    ("number", 300, {"unit": "m²"}, {"correct": "三百平方米¦3百平方米"}),
    ("number", 5, {"unit": "km³"}, {"correct": "5立方千米", "wrong": "5千立方米¦五千立方米"}),
    ("number", 12000, {"unit": "km"}, {"correct": "12000km¦1.2万¦1.2万千米¦1.2万公里¦12000000 m¦一万二千千米", "wrong": "0.012 m", "unreadable": "12k"}),
    ("number", 12000, {"unit": "m"}, {"correct": "12000 m¦12k¦1.2万¦12 km¦一万二千米¦十二千米", "unreadable": "12 g"}),
    ("number", 72, {"unit": "km/h"}, {"correct": "72km/h¦20 m/s¦20米每秒¦72公里/小时¦20 m·s⁻¹¦20 metres per second", "wrong": "72 m/s", "unreadable": "72 km¦20 m/s²"}),
    ("number", 9.8, {"unit": "m/s²", "places": 1}, {"correct": "9.8m/s^2¦9.8 m/s²¦9.8 m/s2¦9.8 m s^-2¦980 cm/s^{2}¦9.8米每二次方秒", "unreadable": "9.8 m/s¦9.8 N/kg"}),
    ("number", 2, {"unit": "m^2"}, {"correct": "20000 cm²¦2平方米¦2 square metres", "wrong": "200 cm²"}),
    ("number", 0.25, {"unit": "mol/L"}, {"correct": "0.25 M¦250 mM¦250 mmol/l¦0.25 mol·L⁻¹¦0.25摩尔每升¦0.25 mol/dm³", "unreadable": "0.25 mol/kg"}),
    ("number", 8.31, {"unit": "J/(mol·K)"}, {"correct": "8.31 J/(K·mol)¦8.31 J/mol/K¦8.31 J mol^-1 K^-1¦0.00831 kJ/(mol*K)"}),
    ("number", 300, {"unit": "K"}, {"correct": "300 K¦300k¦300开¦300 kelvin", "unreadable": "26.85 °C¦300度"}),
    ("number", 25, {"unit": "℃"}, {"correct": r"25°C¦25℃¦25 C¦25度¦25摄氏度¦25 degrees Celsius¦25^{\circ}\mathrm{C}", "unreadable": "298.15 K¦77°F"}),
    ("number", -30, {"unit": "°"}, {"correct": r"-30°¦-30度¦-30 deg¦-30 degrees¦$-30^\circ$¦-30º¦负三十度", "wrong": "30°", "unreadable": "-0.5236 rad¦-30°C"}),
    ("integer", 90, {"unit": "minutes"}, {"correct": "90 min¦1.5 h¦5400秒¦1.5小时", "wrong": "90 s"}),
    ("integer", 73, {"unit": "K"}, {"correct": "73k¦73000 params¦0.073M"}),
    ("integer", 25, {"unit": "M"}, {"correct": "25m¦25000k¦2500万"}),
    ("number", 5, {}, {"unreadable": "5 V¦5 ms¦5°¦5 degrees"}),
    ("matrix", [5, 3], {"unit": "m"}, {"correct": "[5 m, 3m]", "unreadable": "[5 mm, 3 mm]"}),
]  # fmt: skip
EXPONENTS = [
    ("expression", "U*(1-exp(-t/tau))", {"variables": ["U", "t", "tau"]}, {
        "correct": "U(1-e^(-t/τ))", "unreadable": "U(1-e^-t/τ)¦U-Ue^-t/τ¦U*(1 - e**-t / tau)",
        "wrong": "U(1-e^t/τ)¦U(1-e^(-t)/τ)¦U(1-e^-τ/t)",
    }),
    ("expression", "exp(-t/(R*C))/R", {"variables": ["t", "R", "C"]}, {"unreadable": "1/R*e^-t/RC¦(e^-t/(RC))/R¦e^-t/RC/R"}),
    ("expression", "exp(-R*t/L)*cos(t)", {"variables": ["t", "R", "L"]}, {"unreadable": "e^-Rt/L cos(t)¦cos(t)e^-Rt/L"}),
    ("expression", "exp(x/2)", {"variables": ["x"]}, {"unreadable": "e^x/2", "wrong": "e^x/3¦(e^x)/2¦e^{x}/2"}),
    ("expression", "exp(x)/2", {"variables": ["x"]}, {"correct": "e^x/2"}),
    ("expression", "exp(-(x-m)**2/(2*s**2))", {"variables": ["x", "m", "s"]}, {"unreadable": "e^-(x-m)^2/(2s^2)¦e^-(x-m)²/2s²"}),
    ("expression", "exp(-x**2/2)+x**3/3", {"variables": ["x"]}, {"unreadable": "e^-x^2/2+x^3/3"}),
    ("expression", "exp(x/2)-exp(-x/3)", {"variables": ["x"]}, {"unreadable": "e^x/2-e^-x/3"}),
    ("expression", "x**(3/2)", {"variables": ["x"]}, {"unreadable": "x^3/2"}),
    ("expression", "x", {"variables": ["x"]}, {"wrong": "x^2/2¦x**3/3"}),
    ("expression", "x**-2", {"variables": ["x"]}, {"wrong": "x^-4/2"}),
    ("expression", "exp(x)/(1+exp(x))", {"variables": ["x"]}, {"wrong": "e^x/1+e^x"}),
    ("expression", "exp(x/(1+x))", {"variables": ["x"]}, {"wrong": "e^x/1+x"}),
    ("number", math.exp(-1.5), {}, {"unreadable": "e^-3/2", "wrong": "e^-3/4"}),
]  # fmt: skip
ANGLES = [
    ("expression", "atan(w*L/R)", {"variables": ["w", "L", "R"]}, {
        "correct": r"arctan(wL/R)¦atan(L*w/R)¦\arctan\frac{wL}{R}¦np.arctan(w*L/R)¦arctg(wL/R)",
        "wrong": "tan(wL/R)¦arctan(R/(wL))¦atan2(wL, R)¦tan^-1(R)",
    }),
    ("expression", "atan(x)", {"variables": ["x"]}, {"correct": r"tan⁻¹x¦tan^-1(x)¦\tan^{-1} x¦asin(x/√(1+x²))", "unreadable": "x degrees¦atan2(x)"}),
    ("expression", "1/tan(x)", {"variables": ["x"]}, {"unreadable": "tan^-1(x)"}),
    ("expression", "acos(x)", {"variables": ["x"]}, {"correct": "π/2-arcsin x", "wrong": "asin(x)"}),
    ("expression", "degrees(atan2(y, x))", {"variables": ["x", "y"]}, {"correct": "180/π*arctan2(y,x)", "wrong": "degrees(atan(y/x))"}),
    ("expression", "A*sin(x)+a*cos(x)", {"variables": ["x", "a", "A"]}, {"correct": "Asin(x)+acos(x)¦Asinx+acosx"}),
    ("expression", "a*sin(2)", {"variables": ["a"]}, {"correct": "asin(2)", "wrong": "acos(2)"}),
    ("expression", "atan(b/a)", {"variables": ["a", "b"]}, {"correct": "arctan(b/a)", "unreadable": "atan(b/a)", "wrong": "atan(b)"}),
    ("number", math.pi / 4, {}, {"correct": "arctan 1¦atan2(2,2)¦radians(45)¦acos(√2/2)", "unreadable": "asin(2)"}),
]  # fmt: skip

TERMS = [
    ("text", ["孙中山"], {}, {"wrong": "蒋介石¦Sun", "unreadable": "孫中山¦答：孫 中山。¦孫中山\ud800"}),
    ("text", ["内存", "卫星"], {}, {"wrong": "硬盘", "unreadable": "記憶體¦衞星"}),
    ("text", ["捲積", "convolution"], {}, {"correct": "捲積", "wrong": "pooling", "unreadable": "卷积"}),
    ("text", ["ReLU"], {}, {"wrong": "線性"}),
    ("text", ["overfitting", "过拟合"], {}, {"wrong": "欠拟合¦泛化¦拟合", "unreadable": "过度拟合"}),
    ("text", ["互不相容", "毒蕈碱型"], {}, {"wrong": "烟碱型¦相互独立", "unreadable": "不相容¦毒蕈碱"}),
    ("text", ["CO2"], {}, {"correct": r"CO₂¦CO_2¦$\mathrm{CO}_{2}$¦'CO2'", "wrong": "CO¦SO₂", "unreadable": "CO²¦CO₂(g)"}),
    ("text", ["H₂O"], {}, {"correct": "H2O¦H₂O¦h_2o"}),
    ("text", ["L2正则化"], {}, {"correct": "L₂正则化¦L2-正则化¦L_2 正则化", "unreadable": "L²正则化"}),
    ("text", ["Fe3+"], {}, {"correct": "Fe³⁺¦Fe^{3+}¦Fe^3+¦Fe 3+", "wrong": "Fe²⁺", "unreadable": "Fe3¦Fe3-¦Fe+3"}),
    ("text", ["SO4^2-"], {}, {"correct": "SO₄²⁻¦SO4 2-¦SO_4^{2-}", "unreadable": "SO₄²⁺"}),
    ("text", ["Cl-"], {}, {"correct": "Cl⁻¦Cl^-¦Cl－", "unreadable": "Cl¦-Cl¦Cl+¦Cl- ion¦Cl⁻离子¦Cl- (chloride)"}),
    ("text", ["NO2"], {}, {"unreadable": "NO2-¦NO₂⁻"}),
    ("text", ["-2"], {}, {"correct": "−2¦- 2", "wrong": "-3", "unreadable": "2¦+2"}),
    ("text", ["0-1损失", "5'端"], {}, {"correct": "0 1 损失¦0–1损失¦01损失¦5'-端"}),
    ("text", ["C++", "O(n)", "批归一化"], {}, {"correct": "——批归一化", "wrong": "Pascal¦constant¦O(n^2)", "unreadable": "C"}),
    ("text", ["f'(x)"], {}, {"correct": "f′(x)¦f’（x）", "wrong": "g'(x)", "unreadable": "f(x)¦f''(x)"}),
    ("text", ["O(2^n)"], {}, {"correct": "O(2ⁿ)¦O(2^{n})", "wrong": "O(n²)", "unreadable": "O(2n)"}),
    ("text", ["Bayes' rule", "L'Hopital"], {}, {"correct": "Bayes rule¦- bayes_rule¦LHopital"}),
    ("text", ["n-1", "1-p"], {}, {"correct": "n - 1¦N−1¦(1-p)", "wrong": "n-2¦p-1", "unreadable": "n1¦n 1¦n_1¦1p¦n-1 layers"}),
    ("text", ["2n", "O(n-1)", "第k-1层", "1-2层"], {}, {"correct": "第 k - 1 层", "unreadable": "2-n¦O(n1)¦第k1层¦12层"}),
    ("text", ["np", "O(mn)", "n-k", "1-α"], {}, {"correct": "N - K", "unreadable": "n-p¦O(m-n)¦nk¦1α"}),
    ("text", ["KL divergence", "P-N结", "QKV", "3D", "F1", "U235"], {}, {"correct": "K-L divergence¦PN结¦Q-K-V¦3-D¦F-1¦U-235"}),
    ("text", ["top-5", "k-means", "F1 score", "2D卷积", "ViT-B-16"], {}, {"correct": "top5¦kmeans¦F-1 score¦2-D 卷积¦ViT B16"}),
    ("text", ["-2", "Cl-", "f'"], {}, {"wrong": "12¦nucleus¦softmax", "unreadable": "slope -2¦f' itself"}),
    ("text", ["VGG-16", "1x1-conv"], {}, {"correct": "VGG16¦vgg 16¦VGG - 16¦VGG——16¦1x1 conv"}),
]  # fmt: skip
COUNTS_AND_RANGES = [
    ("integer", 12, {"unit": "FLOPs"}, {"correct": "12次浮点运算", "unreadable": "12次乘加¦12 multiply-adds¦12次MAC"}),
    ("integer", 12, {"unit": "MACs"}, {"correct": "12次乘加", "unreadable": "12次浮点运算¦12 FLOPs"}),
    ("integer", 9, {}, {"correct": "9个卷积层¦9个输出¦9个", "unreadable": "3×3 卷积¦9个不同"}),
    ("integer", 12288, {}, {"correct": "12.288K", "unreadable": "12288 B¦12288B", "wrong": "12287 B¦12288K"}),
    ("integer", 7_000_000_000, {}, {"correct": "7B¦7 B", "wrong": "6B"}),
    ("integer", 385, {}, {"correct": "385人¦385件¦385袋¦385头", "wrong": "384人", "unreadable": "385对¦385组"}),
    ("matrix", [496.95, 501.85], {"places": 2}, {"unreadable": "496.95-501.85¦(496.95–501.85)", "wrong": "490.95-501.85"}),
    ("matrix", [-1.5, -0.5], {"places": 2}, {"unreadable": "-1.5--0.5"}),
]  # fmt: skip


@each_spelling(UNITS + EXPONENTS + ANGLES + TERMS + COUNTS_AND_RANGES)
def test_spelling(kind, key, options, typed, verdict):
    assert check_answer(kind, key, typed, **options) == verdict


@pytest.mark.parametrize(
    ("typed", "quoted"), [("13.2 μs", "μs"), ("2η", "η"), ("5 kΩ", "kΩ"), ("3ŷ", "ŷ"), ("5 mus", "mus")]
)
def test_an_unknown_word_is_quoted_as_typed(typed, quoted):
    assert f"“{quoted}”" in answers.judge(Form("number"), Key(1.0), typed).reason.en


def test_a_converted_answer_is_carried_forward_in_the_asked_unit():
    assert answers.judge(Form("number", unit="mA"), Key(1.0), "9.6 A").value == 9600


@pytest.mark.parametrize(
    ("name", "shown"), [("tan", r"\tan"), ("asin", r"\arcsin"), ("acos", r"\arccos"), ("atan", r"\arctan")]
)
def test_a_computed_angle_prints_and_reads_back_beside_a_symbol_named_a(name, shown):
    form = Form("expression", symbols={"a": "positive", "x": "real"})
    key = Key(answers.to_key(form, E[name](symbol("x") / symbol("a", "positive"))))
    assert answers.display(form, key, "en").startswith(f"${shown}")
    assert answers.judge(form, key, answers.as_typed(form, key)).verdict == "correct"


@pytest.mark.parametrize(("name", "typed"), [("degrees", "180x/π"), ("radians", "πx/180")])
def test_a_converted_angle_keeps_pi_in_its_key(name, typed):
    form = Form("expression", symbols={"x": "real"})
    key = Key(answers.to_key(form, E[name](symbol("x"))))
    assert r"\pi" in answers.display(form, key, "en")
    assert answers.judge(form, key, typed).verdict == "correct"


def test_the_constant_pi_in_a_key_is_not_a_symbol_named_pi():
    form = Form("expression", symbols={"pi": "real"})
    key = Key(answers.to_key(form, E["radians"](symbol("pi"))))
    assert answers.judge(form, key, "0.017453292519943295 pi").verdict == "correct"


@pytest.mark.parametrize(
    ("term", "waiting", "wrong"),
    [
        ("DBAC", "D、B、A、C¦D, B, A, C¦D→B→A→C¦D->B->A->C¦D>B>A>C¦d；b；a；c", "D、A、B、C¦D→B→C→A"),
        ("④②①③", "④、②、①、③¦④→②→①→③", "④、①、②、③"),
        ("欲穷千里目，更上一层楼", "欲穷千里目 更上一层楼¦欲穷千里目；更上一层楼", "欲穷千里目"),
        ("10月10日", "十月十日", "五月四日"),
        ("五四运动", "五、四运动", "五卅运动"),
    ],
)
def test_a_term_with_other_separators_or_numerals_goes_to_a_person(term, waiting, wrong):
    assert {check_answer("text", [term], typed) for typed in waiting.split("¦")} == {"unreadable"}
    assert {check_answer("text", [term], typed) for typed in wrong.split("¦")} == {"wrong"}
