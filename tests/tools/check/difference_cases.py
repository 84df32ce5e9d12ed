"""Snippets that run on CPython, by what CircuitPython does with them. Each leaves its result in x.

The desktop's tests hold the check to these lists, and the device tests hold a board to them.
"""

PRELUDE = """\
import json, re, struct
from array import array
from collections import OrderedDict, deque, namedtuple
B, A, M = bytearray([1, 2, 3]), array("h", [1, 2, 3]), memoryview(bytearray(3))
L, T, S, Q = [1, 2, 3], (1, 2, 3), "abc", deque([1, 2], 4)
D, Z = {"a": 1, "b": 2, "c": 3}, {9, 20, 3, 100}
P = namedtuple("P", "x y")
ROWS = [(1, "a"), (1, "b"), (1, "c")]
class Dice:
    rolls = 0
    def below(self):
        self.rolls += 1
        return self.rolls * 5 % 7
class Screen:
    def pixel(self, x, y): pass
class Own: random = Dice()
class Less:
    def __init__(self, n=0): self.n = n
    def __lt__(self, other): return self.n < other.n
class Second:
    def __init__(self, e=1): self.e = e
    def f(self): return 1
self, screen, x = Own(), Screen(), None
"""


def _lines(text):
    return [line.replace(" ~", "\n") for line in text.strip().split("\n")]


# In these, " ~" starts a new line.
FAIL = _lines(r"""
x = 0 in B
x = 1 not in A
x = 1 in M
del B[0:1]
del B[0]
del A[0]
del Q[0]
del L[::2]
L[::2] = [1, 2]
L[:1] = range(2)
L[:1] = B
B[:1] = [7]
B[:1] = A
x = S[::-1]
x = T[::2]
x = B[::-1]
x = 2 * B
x = A == array("b", L)
x = B.count(1)
x = b"ab".find(98)
x = B.pop()
B.clear()
x = A.itemsize
x = Q.maxlen
x = range(3).index(1)
x = True.bit_length()
x = L.__len__()
x = P(1, 2)._replace(x=3)
x = P._fields
x = D.keys() & {"a"}
x = Z - D.keys()
x = D.keys().isdisjoint(L)
x = list(reversed(D.keys()))
x = b"a".startswith(B)
x = b"".join([M])
x = S.center(7, "*")
x = S.strip(None)
x = S.rsplit(None, 1)
x = S.split("b", maxsplit=1)
x = int("ff", base=16)
x = sum(L, start=1)
x = list(zip(L, T, strict=True))
x = json.dumps(L, indent=1)
x = max(L, key=None)
print(end="", flush=True)
x = "{0[0]}".format(L)
x = int.from_bytes(B, "big", signed=True)
x = int.from_bytes(L, "big")
x = isinstance(1, int | str)
x = list(iter(lambda: 1, 1))
x = Z.union(L, T)
x = OrderedDict([(1, 2)]).popitem(False)
x = deque()
x = deque(L, maxlen=3)
x = namedtuple("P", "x, y")(1, 2).x
x = struct.pack("?", True)
x = struct.Struct
x = re.findall("a", S)
x = re.compile("a").findall(S)
x = Own.__mro__
self.__dict__["a"] = 1
self.__dict__.update(D)
def f(): pass ~f.calls = 0
class E(Exception): ~ def __init__(s): Exception.__init__(s, "a") ~E()
class C: ~ def __lt__(s, o): return True ~x = C() > C()
class C: ~ def __lt__(s, o): return True ~max(C(), C())
max([Less(), Less()])
max(Less(n) for n in L)
max(L, key=Less)
max(*map(Less, L))
min([(1, Less()), (1, Less())])
min((1, Less()), (1, Less()))
sorted([(2, Less()), (1, Less()), (1, Less())])
sorted(L, key=lambda n: [0, (1, Less(n))])
a = [(1, Less()), (1, Less())] ~a.sort()
x = P(1, Less()) < P(1, Less())
class C: ~ def __le__(s, o): return True ~x = [C()] <= [C()]
class C: ~ def __gt__(s, o): return True ~sorted([C(), C()])
class C: ~ def __gt__(s, o): return True ~x = 1 < C()
x = int | None
x = None | Own
x = Own | Dice
class C: ~ def __init__(s): super().__init__(2) ~class F(C, Second): pass ~F()
class C: ~ def f(s): return super().f() ~class F(C, Second): pass ~F().f()
class C(Own): ~ def __init__(s): Own.__init__(s) ~C()
class C(list): ~ def __init__(s): list.__init__(s) ~C()
class C(list): ~ def __init__(s, a): s.a = a ~C(3)
class C(list): ~ def __init__(s): ~  s.a = len(s) ~  super().__init__() ~C()
class C(dict): ~ def __init__(s): s["a"] = 1 ~C()
class C(dict): ~ def f(s): s["a"] = 1 ~ def __init__(s): s.f() ~C()
class C: ~ def __init__(s, a): pass ~class E(C, dict): pass ~E(3)
class C(set): ~ def __init__(s, a): s.a = a ~C(3)
class C(OrderedDict): ~ def __init__(s, a): s.a = a ~C(3)
class C(bytearray): ~ def __init__(s, a): s.a = a ~C(None)
class C(deque): ~ def __init__(s): s.a = 1 ~C()
class C(tuple): ~ def __init__(s, a): s.a = len(s) ~C(L)
class C(P): ~ def __init__(s, a, b): s.a = s.x ~C(1, 2)
class C(Exception): ~ def __init__(s, a): s.a = s.args ~C(1)
class C(tuple): ~ def __new__(k, a, b): return super().__new__(k, (a, b)) ~C(1, 2)
class C(tuple): ~ def __new__(k, a, b): return tuple.__new__(k, (a, b)) ~C(1, 2)
def f(n): return n and f(n - 1) ~x = f(60)
""")

# A board does not come back from this, so the device tests leave it out.
STOP_THE_CHIP = _lines("class C(list): ~ def __init__(s): s.append(1) ~C()")

FAIL_ON_9 = _lines(r"""
x = S.startswith(("a", "b"))
x = S.startswith("b", 1, 2)
x = S.endswith("c", 1)
x = len(D.keys())
x = (5).to_bytes(length=2, byteorder="big")
x = bytes.fromhex("01 02")
x = f"{1234:_}"
""")

DIFFER_ON_9 = _lines(r"""
x = "{:08,}".format(1234)
if {}.keys(): x = 1
class C: ~ def __set_name__(s, o, n): L.append(n) ~class E: a = C() ~x = L
""")

DIFFER = _lines(r"""
x = str(D)
x = f"{Z}"
x = "%s" % (D,)
x = sorted(ROWS, key=lambda row: row[0])
ROWS.sort(key=len) ~x = ROWS
class C(Own): ~ def __lt__(s, o): return False ~c = [C(), C(), C()] ~x = sorted(c) == c
x = sorted(range(6), key=lambda _: self.random.below())
x = {self.random.below(): self.random.below()}
x = {self.random.below(): self.random.below() for _ in "a"}
x = D.keys() == D.keys()
x = range(3) == range(3)
x = Q == deque([1, 2], 4)
x = isinstance(True, int)
x = "ab".center(5)
x = "\xe9".upper() == "\xc9"
x = "\xe9".encode("latin-1")
x = len("{:3}".format("\xe9"))
A.extend(b"ab") ~x = list(A)
x = pow(3, -1, 7)
x = bool(re.match("a{2}", "aa"))
def f(a): return "a" in locals() ~x = f(1)
class C: ~ def __format__(s, o): return "a" ~x = f"{C()}" == "a"
class C: ~ def __del__(s): L.pop() ~C() ~x = L
class C: ~ def __init_subclass__(s): L.pop() ~class E(C): pass ~x = L
class C: ~ def __getattribute__(s, n): return 1 ~x = C().a
class C: ~ def __class_getitem__(s, n): return 1 ~x = C[1]
class C: ~ def __index__(s): return 1 ~x = L[C()]
class C: ~ def __round__(s): return 1 ~x = round(C())
class C(dict): ~ def __missing__(s, n): return 1 ~x = C()[1]
class C: ~ __a = 1 ~ def f(s): return s.__a ~class E(C): __a = 2 ~x = E().f()
class C: a = 1 ~class E(C): pass ~class F(C): a = 2 ~class G(E, F): pass ~x = G.a
class C: ~ def __init__(s): super().__init__() ~class F(C, Second): pass ~x = hasattr(F(), "e")
class C(tuple): ~ def __init__(s, a): super().__init__() ~x = len(C(L))
class C: ~ def f(s): s.__a = 1 ~class E(C): ~ def g(s): s.__a = 2; s.f(); return s.__a ~x = E().g()
try: x = 0 in B ~except Exception: x = 2
""")

# Only a second run in another order shows these.
DIFFER_IN_ORDER = _lines(r"""
x = list(D)
x = [k for k in D]
x = tuple(Z)
x = "".join(D)
x = list(enumerate(D.values()))
x = next(iter(D))
x, y, z = D
x = (lambda *a: a)(*D)
L += D ~x = L
L.extend(Z) ~x = L
x = list(OrderedDict(D))
x = Z.pop()
x = D.popitem(), D.popitem()
def f(): ~ global x ~ for k in D: x = k ~f()
for k in D: pass ~x = k
x = "" ~for k in D: x += k
x = [] ~for k in D: x.append(k)
x = 0 ~for v in D.values(): x = x * 10 + v
x = 0 ~for v in D.values(): ~ x *= 10 ~ x += v
x, n = {}, 0 ~for k in D: ~ x[k] = n ~ n += 1 ~x = x["a"]
x = 0 ~for v in D.values(): ~ x += v ~ break
for k in D: D[k] = self.random.below() ~x = D["a"]
x = {k: self.random.below() for k in D}["a"]
def f(): ~ for k, v in D.items(): ~  if v: return k ~x = f()
def f(): ~ for k in D: ~  if k == "a": return 1 ~  return 2 ~x = f()
def f(): ~ keys = list(D) ~ return keys[0] ~x = f()
x = max(D, key=len)
def roll(k): D[k] = self.random.below() ~for k in D: roll(k) ~x = D["a"]
E = {k + "s": v for k, v in D.items()} ~x = list(E)
E = {"c": 1, "b": 2, "a": 3} ~n = len(list(E)) ~x = list(D)
x = list(dict.fromkeys(Z))
x = sum({(9,), (20,), (3,), (100,)}, ())
""")

DIFFER_BEFORE_10_3 = _lines(r"""
class C: ~ def __setattr__(s, n, v): L.pop() ~C().a = 1 ~x = L
class C: ~ def __delattr__(s, n): L.pop() ~c = C() ~c.a = 1 ~del c.a ~x = L
""")

# A long has four bytes on Windows too.
DIFFER_FROM_UNIX = ['x = len(bytes(array("l", L)))', 'x = struct.calcsize("l")']

SAME = _lines(r"""
x = sum(D.values()), sorted(D), max(D), min(Z), any(v > 2 for v in D.values()), len(list(Z))
x = sorted(D.items(), key=lambda item: -item[1]), max(D, key=D.get)
x = sorted([1, 1, 2], key=lambda n: 0 - n), sorted([(1, 2), (1, 2)], key=len), sorted(ROWS)
x = list({"a": 1}), list({0: 5, 1: 6, 2: 7}), list(set(range(9)))
x = list({"a": 0, "b": 0}.values())
x = list(OrderedDict([("b", 1), ("a", 2)]).items())
x = {v: k for k, v in D.items()}[2], 3 in [v for v in Z], sorted({v % 3 for v in Z})
x = 0 ~for k, v in D.items(): ~ if k != "a": x += v
x = 0 ~for v in Z: x = max(x, v)
for k in D: D[k] -= 1 ~x = sorted(D.items())
for k in list(D): ~ if D[k] > 1: del D[k] ~x = D
for v in Z: ~ a, b = divmod(v, 8) ~ screen.pixel(a, b)
for v in Z: ~ if v > 50: ~  x = True ~  break
x = set() ~for v in Z: x.add(v + 1) ~x = sorted(x)
def f(): ~ for v in Z: ~  if v > 9: return True ~ return False ~x = f()
def f(): ~ dead = [k for k in D if D[k] > 1] ~ for k in dead: D.pop(k) ~f() ~x = D
def f(): ~ a = [] ~ for k in D: a.append(k) ~ a.sort() ~ return a ~x = f()
x = b"\x01" in B, 97 in b"a", 1 in Q, "a" in D.keys(), B.count(b"\x01"), B * 2, 2 * L
B[:1] = b"ab" ~B[1:] = M ~B.extend(L) ~L[:1] = T ~del L[:2] ~x = B, L, L[::-1], S[::1]
B[:1] = B[:0] ~A[:1] = A[:0] ~B[1:1] = bytes([7]) ~B[:] = bytes(reversed(B)) ~x = B, list(A)
x = f"{S:*^8}", f"{'ab':^9}", f"{S:<8}", bin(7).count("1"), 2 in list(A), bytes([2]) in B
x = L.pop(), L.index(1), T.count(1), S.center(6), S.split("b", 1), S.encode("ascii")
x = f"{5:03} {S:>5} {1234:,}", "%02d %s" % (1, L), "{:x} {a}".format(255, a=1)
x = isinstance(True, (int, bool)), (5).to_bytes(2, "big"), int.from_bytes(B, "little")
x = struct.unpack("<Bl", struct.pack("<Bl", 1, 2)), list(enumerate(L, start=1)), P(1, y=2).y
x = A == array("h", L), range(2) == range(3), list(deque(L, 2)), max([], default=1)
class C: ~ def pop(s, last=1): return last ~ count = 2 ~x = C().pop(last=3), C().count
class C: a = 1 ~class E: a = b = 2 ~class F(C, E): pass ~x = F.a, F.b
class C: ~ def __lt__(s, o): return True ~x = C() < C(), len(S) > 2
x = min([Less(2), Less(1)]).n, [c.n for c in sorted(map(Less, L))], max(L, key=lambda n: -n)
x = [n for n, _ in sorted([(2, Less()), (1, Less()), (3, Less())])], max((1, Less()), (2, 0))
class C(Less): ~ def __gt__(s, o): return s.n > o.n ~x = max([(1, C(1)), (1, C(2))])[1].n
class C(Own, Second): ~ def __init__(s): super().__init__(2) ~x = C().e
class C(Less, Second): ~ def __init__(s): Less.__init__(s); Second.__init__(s) ~x = C().e
class C: ~ def __init__(s): super().__init__() ~x = bool(C())
class C(list): ~ def __init__(s): s.a = 1 ~x = C() ~x.append(1) ~x = list(x)
class C(list): ~ def __init__(s, a): s.a = a; super().__init__([s.a]); s.append(2) ~x = list(C(1))
class C(P): ~ def __init__(s, a, b): s.a = a ~x = C(1, 2).y
class C(Exception): ~ def __init__(s, a): s.a = a ~x = C(1).args
class C(Exception): ~ def __init__(s, a): super().__init__(a, 2) ~x = C(1).args
class C: ~ def __new__(k): return super().__new__(k) ~x = bool(C()), bool(object.__new__(Own))
class C: ~ def f(s): s.__a = 1 ~class E(C): ~ def g(s): s.__b = 2; s.f(); return s.__b ~x = E().g()
def roll(k): D[k] += 1 ~for k in D: roll(k) ~x = sorted(D.items())
x = 0 ~while Z: x += Z.pop()
class C: ~ def join(s, z): z.add(1) ~C().join(Z) ~x = sorted(Z)
class C: ~ def __iadd__(s, d): return d["a"] ~x = C() ~x += D
def f(n): return n and f(n - 1) ~x = f(8)
""")
