"""The interpreter, held to Microsoft's VBScript language reference on what the events lean on.

Where the reference is silent, rows follow what Wine's conformance tests record of Windows. The rules
for comparing text with a number are from Eric Lippert's "Typing Hard Can Trip You Up" and KB 190272.
A row is code, an arrow and what the code should print. In a script, `|` stands for a line end.
"""

# ruff: noqa: E501

import pytest

from wintergames.vbscript import script

EXPRESSIONS = r"""
2147483647 + 1 & TypeName(2147483647 + 1)  =>  2147483648Double
32767 * 32767 & TypeName(32767 + 1)  =>  1073676289Long
10 ^ 15  =>  1E+15
Int(2 ^ 62)  =>  4.61168601842739E+18
1 / 3  =>  0.333333333333333
1 / 30 & " " & -1 / 3E8 & " " & 1 / 16 & " " & 0 * -1.5  =>  3.33333333333333E-02 -3.33333333333333E-09 0.0625 0
0.00001 & " " & 2E-15 & " " & 2E-16 & " " & 1E-100  =>  0.00001 0.000000000000002 2E-16 1E-100
CSng(441) / 5 & " " & 1 / CSng(30) & " " & Abs(-CSng(0.1)) & " " & CSng(12345678)  =>  88.2 3.333334E-02 0.1 1.234568E+07
TypeName(Rnd * 6) & TypeName(Rnd * CLng(6)) & TypeName(Rnd + 0.5) & TypeName(Rnd ^ 2)  =>  SingleDoubleDoubleDouble
(CSng(88.2) = 88.2) & TypeName(CSng(1E38) * 10)  =>  TrueDouble
CDbl("$1,200.50") & " " & CInt("(7)") & " " & CCur("7-") & " " & "2d3" + 0  =>  1200.5 -7 -7 2000
IsNumeric("$7") & IsNumeric("$") & IsNumeric("(7") & IsNumeric("-7-") & IsNumeric(".")  =>  TrueFalseFalseFalseFalse
Int(#3/3/2008 6:00 PM#) & TypeName(New RegExp) & TypeName(Err)  =>  3/3/2008IRegExp2Object
.5 + 1. + &HFF& + +1  =>  257.5
-2 ^ 2 & " " & 2 ^ 3 ^ 2  =>  4 64
19 Mod 6.7 & " " & -7 Mod 3 & " " & 7 Mod -3  =>  5 -1 1
-7 \ 2 & " " & 7.5 \ 2 & " " & 6.5 \ 2 & " " & 10 \ 3 / 2  =>  -3 4 3 5
"1" + "2" & " " & "1" + 2 & " " & "6" / "4"  =>  12 3 1.5
True + True & " " & (Not 0)  =>  -2 -1
(6 And 3) & (6 Or 3) & (6 Xor 3) & (True Imp False) & (True Eqv True)  =>  275FalseTrue
IsNull(Null + 1) & IsNull(Null = Null) & (Null And False) & (Null Or True)  =>  TrueTrueFalseTrue
"a" & Null & Empty & "b"  =>  ab
(Empty = 0) & (Empty = "") & (Empty = "0") & (Empty + 1) & (Empty + "a")  =>  TrueTrueFalse1a
("a" = "A") & ("B" < "a") & ("10" < "9") & ("1" = "01") & (1 >< 2)  =>  FalseTrueTrueFalseTrue
CCur(0.1) + CCur(0.2) = 0.3  =>  True
CCur("922337203685477.5807") - 1  =>  922337203685476.5807
CInt(2.5) & CInt(3.5) & CLng(-0.5) & CInt("7") & CInt(True) & CByte(True)  =>  2407-1255
Round(2.5) & " " & Round(3.5) & " " & Round(53.125, 2)  =>  2 4 53.12
Int(-8.4) & Fix(-8.4) & Int("99.8") & Abs(-3) & Sgn(-3) & Sqr(16)  =>  -9-8993-14
FormatNumber(53.125, 2) & " " & FormatNumber(1234.5) & " " & FormatNumber(2.5, 0)  =>  53.13 1,234.50 3
FormatNumber(1234.567, 2, , , False) & " " & FormatPercent(2 / 32)  =>  1234.57 6.25%
IsNumeric("1e3") & IsNumeric(" 5 ") & IsNumeric("&H10") & IsNumeric(Empty)  =>  TrueTrueTrueTrue
IsNumeric("") & IsNumeric("7up") & IsNumeric("nan") & IsNumeric("1_0")  =>  FalseFalseFalseFalse
Hex(255) & Hex(-1) & Oct(8)  =>  FFFFFF10
Mid("abcdef", 2.6, 1.5) & Left("abc", 1.5) & Right("abc", 0) & Right("abc", 9)  =>  cdababc
Len(Trim(" " & vbTab & "a" & vbCr & " ")) & Len(123)  =>  33
UCase("straße é") & LCase("É")  =>  STRAßE Éé
Len("🎿") & " " & Hex(AscW("🎿")) & " " & Left("🎿", 1) & Right("🎿", 1)  =>  2 D83C 🎿
Asc("€") & Chr(128) & Asc("Ж") & Chr("65") & ChrW(1046)  =>  128€63AЖ
InStr("abcabc", "c") & InStr(4, "abcabc", "c") & InStr(1, "ABC", "c", 1) & InStr("a", "")  =>  3631
InStr("", "") & InStr(5, "abc", "") & InStrRev("abcabc", "b") & InStrRev("abc", "b", 9)  =>  0050
Replace("aXbxc", "x", "-", 1, -1, vbTextCompare) & Replace("aaaa", "a", "b", 2, 1)  =>  a-b-cbaa
StrComp("a", "B") & StrComp("a", "B", vbTextCompare) & StrReverse("abc")  =>  1-1cba
String(3, "xy") & String(2, 65) & "[" & Space(2) & "]"  =>  xxxAA[  ]
UBound(Split("")) & UBound(Split("a  b")) & Split("abc", "")(0)  =>  -12abc
Join(Split("a,b,c", ",", 2), "|") & Join(Split("1X2x3", "x", -1, 1), "")  =>  a|b,c123
Join(Filter(Array("ab", "cd", "bc"), "b")) & Join(Array(1, Empty, True), ",")  =>  ab bc1,,True
TypeName("") & TypeName(1) & TypeName(1.5) & TypeName(Array()) & VarType(Now)  =>  StringIntegerDoubleVariant()7
#3/3/2008# & " " & #1:02:03 PM# & " " & #2008-03-03 00:30#  =>  3/3/2008 1:02:03 PM 3/3/2008 12:30:00 AM
CDate("March 3, 2008") & CDate(" 3-mar-08") & CDate("13/1/2008")  =>  3/3/20083/3/20081/13/2008
CDate("2/2008") & " " & CDate("February 2008") & " " & DateValue("2/3/2008 4 PM")  =>  2/1/2008 2/1/2008 2/3/2008
IsDate("2/29/2008") & IsDate("2/29/2007") & IsDate("soon") & IsDate(5) & IsDate("")  =>  TrueFalseFalseFalseFalse
DateSerial(2008, 3, 0) & " " & DateSerial("1601", 14, 1) & " " & TimeSerial(13, -1, 0)  =>  2/29/2008 2/1/1602 12:59:00 PM
DateAdd("m", 1, #1/31/2008#) & " " & DateAdd("m", 1, "11/30/9999")  =>  2/29/2008 12/30/9999
#2/28/2008# + 2 & " " & #3/1/2008# - #2/1/2008# & " " & CLng(#1/1/2000#)  =>  3/1/2008 29 36526
DateDiff("m", #1/31/2008#, "2/1/2008") & DateDiff("yyyy", #12/31/2007#, #1/1/2008#)  =>  11
DateDiff("d", #1/1/2008 23:00#, #1/2/2008#) & DateDiff("d", #1/3/2008#, #1/1/2008#)  =>  1-2
DateDiff("w", #1/5/2008#, #1/6/2008#) & DateDiff("ww", #1/5/2008#, #1/6/2008#)  =>  01
Weekday(#2/1/2008#) & Weekday(#2/1/2008#, vbMonday) & DatePart("ww", #1/6/2008#)  =>  652
MonthName(2) & WeekdayName(1, True) & FormatDateTime(#3/3/2008#, vbLongDate)  =>  FebruarySunMonday, March 3, 2008
Rnd & " " & Rnd() & " " & Rnd(0) & " " & Rnd(-1)  =>  0.7055475 0.533424 0.533424 0.224007
Eval("1 + 2 = 3")  =>  True
Hex(Not CLng(5)) & " " & Hex(Not 5) & " " & Hex(Not CByte(5)) & " " & Hex(Not 5.0)  =>  FFFFFFFA FFFA FA FFFFFFFA
Hex(True) & " " & Hex(-2.0) & " " & Hex("-2") & " " & Oct(-2) & " " & Oct(CLng(-2))  =>  FFFF FFFFFFFE FFFFFFFE 177776 37777777776
Hex(-32768) & " " & Hex(Not 32767) & " " & TypeName(-32767 - 1) & VarType(&H8000)  =>  FFFF8000 8000 Integer2
Hex(-CLng(2)) & " " & Hex(CLng(2) - 4) & " " & Hex(70000 - 70002) & " " & Hex(-5.0 \ 2)  =>  FFFFFFFE FFFFFFFE FFFFFFFE FFFFFFFE
Hex(Not Len("a")) & " " & TypeName(InStr("a", "a")) & TypeName(UBound(Array()))  =>  FFFFFFFE LongLong
IsNull(Hex(Null)) & Hex(Empty) & Hex(10.5) & Hex("$16")  =>  True0A10
TypeName(1 And 70000) & TypeName(1 Or 2) & TypeName(CByte(1) Xor CByte(2)) & TypeName(CByte(1) Or 2)  =>  LongIntegerByteInteger
TypeName(True And 1) & TypeName("1" Or 2) & TypeName(Not Empty) & TypeName(Not "true") & TypeName(CCur(1) Eqv 1)  =>  IntegerLongLongBooleanLong
(CByte(1) Eqv CByte(3)) & " " & (CByte(1) Imp CByte(2)) & " " & (CByte(1) Imp 2) & " " & (True Xor 1)  =>  253 254 -2 -2
(4 Or Null) & TypeName(Null And CLng(0)) & (4 Imp Null) & (Null Imp 4) & (False Imp Null)  =>  4Long-54True
IsNull(4 And Null) & IsNull(0 Or Null) & IsNull(1 Xor Null) & IsNull(True Imp Null) & IsNull(Not Null)  =>  TrueTrueTrueTrueTrue
Replace("abc", "", "y", 2) & Replace("abc", "b", "y", 9) & Replace("abab", "a", "y", 2, 0) & Replace("aA", "a", "\1", , , 1)  =>  bcbab\1\1
Replace("aAa", "A", "-", 1, 2, 1) & Replace("aA", "a", "-", 1, 0, 1) & Replace("a.", ".", Empty, 1, -1, 1)  =>  --aaAa
InStrRev("abc", "") & InStrRev("abc", "", 2) & InStrRev("", "") & InStrRev("abAB", "ab", 3, 1) & InStr(1, "İx", "X", 1)  =>  32012
UBound(Split("a b", " ", 0)) & Split("a b", , 1)(0) & IsNull(StrComp(Null, "a")) & IsNull(Left(Null, 1))  =>  -1a bTrueTrue
Join(Filter(Array("Ab", "c", 12), "B", False, 1)) & TypeName(Filter(Array(12), 2)(0)) & UBound(Filter(Array("a"), "z"))  =>  c 12String-1
"""

SCRIPTS = r"""
s = "1" : n = 1 | Echo "1" = 1, "1" = n, s = 1, s = n, s > n + 99  =>  -1 -1 -1 0 -1
s = "10" : Const N = 99 | Echo s > 99, s > (99), s > N, s > CInt(99), s > 90 + 9  =>  0 0 -1 -1 -1
s = "spare" | Echo s = -1, s = Len(s), s = vbYes, "07" = CInt(7), "7" = CInt(7)  =>  0 0 0 0 -1
s = "True" : n = 7 | Echo "True" = True, "true" = True, s = True, CStr(7) = n  =>  -1 0 0 0
s = "March 3, 2008" | Echo s = #3/3/2008#, s = CDate(s)  =>  -1 0
Select Case "2" | Case 1, 2 : Echo "low" | Case Else : Echo "high" | End Select  =>  low
Sub S(x) : x = 5 : End Sub | S fresh | Echo fresh  =>  5
Sub S(x) : x = 5 : End Sub | a = 1 : b = 1 : S (a) : Call S(b) | Echo a, b  =>  1 5
Sub S(ByVal x) : x(0) = 5 : End Sub | a = Array(1) : S a | Echo a(0)  =>  1
Sub Swap(x, y) : t = x : x = y : y = t : End Sub | a = Array(1, 2) | Swap a(0), a(1) | Echo Join(a)  =>  2 1
Sub Grow(a()) : ReDim Preserve a(1) : a(1) = 7 : End Sub | b = Array(1) : Grow b | Echo Join(b)  =>  1 7
Function F() : n = n + 1 : F = n : End Function | Sub S(x) : End Sub | n = 0 : S F : S F() | Echo n  =>  2
Function F(n) | If n < 2 Then F = 1 Else F = n * F(n - 1) | End Function | Echo F(20)  =>  2.43290200817664E+18
Function Depth(n) | If n > 0 Then Depth = Depth(n - 1) + 1 | End Function | Echo Depth(1000)  =>  1000
Sub S : x = 2 : Dim x : End Sub | x = 1 : S | Echo x  =>  1
Sub S : Const K = 1 : End Sub | S : K = 2 | Echo K, LATER | Const LATER = 3  =>  2 3
Dim day, time, step, response | day = 1 : time = 2 : step = 3 : response = 4 | Echo day, time, step, response  =>  1 2 3 4
a = Array(Array(1)) : b = a : b(0)(0) = 2 | Echo a(0)(0), b(0)(0)  =>  1 2
ReDim a(1, 0), b(2) | a(1, 0) = 7 | ReDim Preserve a(1, 3) | Echo a(1, 0), UBound(a, 2), UBound(b)  =>  7 3 2
a = Array(1, 2, 3) | ReDim Preserve a(0) | ReDim Preserve a(1) | Echo Join(a, ",")  =>  1,
Dim a(2) | a(1.5) = "x" : a("1") = "y" | Echo Join(a, ",") : Erase a : Echo Join(a, ",")  =>  ,y,x|,,
For i = 1 To 3 : Next | For j = 3 To 1 Step -2 : s = s & j : Next | Echo i, s  =>  4 31
For i = 1 To 9 | i = i + 2 : s = s & i | If i > 5 Then Exit For | Next | Echo s  =>  36
Do | While True | Exit Do | Wend | Loop | Do : n = n + 1 : Loop Until n = 3 | Echo n  =>  3
If True Then: Echo 1 | If False Then Echo 2 : Echo 3 Else Echo 4  =>  1|4
If False Then : | Echo 1 | If False Then Echo 2 Else | Echo 3  =>  1|3
If False Then Echo 1 Else Echo 2 : End If | If True Then If False Then Echo 3 Else Echo 4  =>  2|4
If False Then | ElseIf True Then : | Echo 1 | Else Echo 2 End If  =>  1
Function Twice(n) Twice = 2 * n End Function | Echo Twice(4)  =>  8
For d = #2/28/2008# To #3/1/2008# Step 2 : Echo d : Next  =>  2/28/2008|3/1/2008
On Error Resume Next | Err.Raise 600, , "bad" | Echo Err.Source, Err.Description | On Error GoTo 0 | Echo Err  =>  Microsoft VBScript runtime error bad|0
On Error Resume Next | Err.Raise 600, "me", "bad" : Err.Raise 601 | Echo Err, Err.Source, Err.Description | x = 1 / 0 | Echo Err.Source  =>  601 me bad|Microsoft VBScript runtime error
Echo (1 + 2) * 3 | Echo -1 | Echo(1), 2 | Echo  =>  9|-1|1 2|
On Error Resume Next | n = 1 : n = n + "x" | Echo n, Err.Number, Err.Description  =>  1 13 Type mismatch
On Error Resume Next | If 1 / 0 Then Echo Err | On Error Resume Next | Echo Err.Number  =>  11|0
Sub S : Err.Raise 9 : Echo "no" : End Sub | On Error Resume Next | S | Echo Err.Description  =>  Subscript out of range
Sub S(ByVal err) : err = err + 1 : Echo err : End Sub | Err = 7 : S 1 | Echo Err.Number  =>  2|7
Execute "x = 4" | ExecuteGlobal "Function F(n) : F = 2 * n : End Function" | Set g = GetRef("F") | Echo g(x)  =>  8
Class C | Dim a(1), n | Sub Put(n) : n = n + 1 : a(1) = n : End Sub | End Class | Set o = New C | o.Put 1 | Echo o.a(1), IsEmpty(o.n)  =>  2 -1
Class C | Private v | Property Let P(i, x) : v = i & x : End Property | Public Default Property Get Q : Q = v : End Property | End Class | Set o = New C | o.P(1) = 2 | Echo o, TypeName(o)  =>  12 C
Class C | Sub Class_Terminate : Echo "gone" : End Sub | End Class | Set o = New C | Echo "last"  =>  last|gone
With CreateObject("Scripting.Dictionary") | If True Then .Add "a", 1 | Echo .Count, .Item("a") | End With  =>  1 1
Set d = CreateObject("Scripting.Dictionary") | d("a") = d("a") + 1 : d("A") = 2 : d(1) = 3 : d("1") = 4 | Echo Join(d.Keys), d.Items()(0)  =>  a A 1 1 1
Set d = CreateObject("Scripting.Dictionary") | d.CompareMode = vbTextCompare : d.Add "a", 1 : x = d("b") | Echo d.Exists("A"), d.Count, TypeName(d)  =>  -1 2 Dictionary
Set d = CreateObject("Scripting.Dictionary") | d(1) = 1 : d(2) = 2 | For Each k In d : d.Remove k : Next | Echo d.Count  =>  0
Set r = New RegExp | r.Pattern = "(\w)(\d)?" : r.Global = True | Set m = r.Execute("é a1 b") | Echo m.Count, m(0), m(1).FirstIndex, m(0).SubMatches(1)  =>  2 a1 5 1
Set r = New RegExp | r.Pattern = "(a)(B)" : r.IgnoreCase = True | Echo r.Replace("abab", "$2$1$$[$&]")  =>  ba$[ab]ab
Set r = New RegExp | r.Pattern = "^a$" | Echo r.Test("a" & vbLf) : r.MultiLine = True : Echo r.Test("b" & vbLf & "a" & vbCrLf)  =>  0|-1
Set r = New RegExp | r.Pattern = "^[\w-.[]+\y$" | Echo r.Test("a-.[y")  =>  -1
Dim a() | For Each x In a : Echo x : Next | Erase a | Echo IsArray(a), Join(a) = "" | ReDim Preserve a(1) | Echo LBound(a), UBound(a)  =>  -1 -1|0 1
Class C | Public a(1) | Sub Class_Initialize : a(0) = 5 : Erase a : a(1) = 6 : End Sub | End Class | Set o = New C | Echo Join(o.a, ",") : Erase o.a : Echo Join(o.a, ",")  =>  ,6|,
Function F : n = n + 1 : F = 42 : End Function | n = 0 : Set g = GetRef("f") : Set h = g | Echo IsObject(g), TypeName(g), VarType(g), IsEmpty(g), g Is h, g Is Nothing, n  =>  -1 Object 9 0 -1 0 0
Function F : F = 42 : End Function | Set g = GetRef("F") : x = g | Echo x, g(), g + 1, GetRef("F")()  =>  42 42 43 42
Sub S : Echo "s" : End Sub | Sub Run(p) : p : End Sub | Set g = GetRef("S") | g : Call g : Run g : Run GetRef("S")  =>  s|s|s|s
Sub Twice(n) : n = 2 * n : End Sub | Set d = CreateObject("Scripting.Dictionary") : d.Add 1, GetRef("Twice") | a = Array(d(1)) : x = 1 | Call d(1)(x) : Call a(0)(x) | Echo x  =>  4
Function F : F = 7 : End Function | Class C | Public p | End Class | Set o = New C : Set o.p = GetRef("F") | Echo IsObject(o.p), o.p()  =>  -1 7
Class C | Dim a(1), default | Public Default _ | Function F : Dim b(2) : F = UBound(a) + UBound(b) : End Function | End Class | Set o = New C : o.default = 4 | Echo o, o.default  =>  3 4
Select Case CSng(88.2) | Case 88.2 : Echo "same" | End Select  =>  same
s = "1" : n = 1 | Select Case s | Case n : Echo "variable" | Case 1 : Echo "literal" | End Select  =>  literal
Select Case 3 | Case "x" : Echo "x" | Case "3" : Echo "three" | End Select  =>  three
Select Case Null | Case Null, 0 : Echo "same" | Case Else : Echo "else" | End Select  =>  else
Select Case Empty | Case "0" : Echo "text" | Case 0 : Echo "zero" | End Select  =>  zero
x = Rnd(-1) : Randomize 42 : a = Rnd | x = Rnd(-1) : Randomize 42 | Echo a = Rnd  =>  -1
"""

ERRORS = r"""
x = 3000000000 Mod 52  =>  6
x = 3000000000 \ 52  =>  6
x = CInt(32767.5)  =>  6
x = CLng("2147483648")  =>  6
x = 1E308 * 10  =>  6
x = 0 / 0  =>  6
x = 1 / 0  =>  11
x = 1 Mod 0.4  =>  11
x = Mid("a", 0)  =>  5
x = Left("a", -1)  =>  5
x = Asc("")  =>  5
x = Chr(256)  =>  5
x = Sqr(-1)  =>  5
x = "" + 1  =>  13
x = CInt("")  =>  13
x = "seven" : x = x > 1  =>  13
x = CDate("2/30/2008")  =>  13
x = "a" & Array(1)  =>  13
Unknown 1  =>  13
x = Nothing  =>  91
Err.Raise 0  =>  5
x = CStr(Null)  =>  94
x = Array(1)(1)  =>  9
x = Array(1)(-1)  =>  9
Dim a() : x = UBound(a)  =>  9
ReDim a(1, 1) : ReDim Preserve a(2, 1)  =>  9
Dim a(1) : ReDim a(2)  =>  10
Set x = 1  =>  424
x.Close  =>  424
WScript.Nonsense  =>  438
Class C | Private p | End Class | Set o = New C : o.p = 1  =>  438
x = WScript.default  =>  438
x = Len("a", "b")  =>  450
For Each x In "abc" : Next  =>  451
Set d = CreateObject("Scripting.Dictionary") : d.Add 1, 1 : d.Add 1, 2  =>  457
Const K = 1 : K = 2  =>  501
x = Hex(2 ^ 31)  =>  6
x = Not "seven"  =>  13
Dim a() : x = LBound(a)  =>  9
a = Array(1) : Erase a : x = LBound(a)  =>  9
a = Array(1) : Erase a : a(0) = 1  =>  9
x = LBound(Array(1), 2)  =>  9
x = LBound(Null)  =>  13
x = 1 : Erase x  =>  13
x = Replace("a", "", "b", 0)  =>  5
x = Replace("a", "a", "b", 1, -2)  =>  5
x = Replace("a", "a", "b", Null)  =>  94
x = Replace("a", "a")  =>  450
x = Split("a", ",", -2)  =>  5
x = Split("", ",", -1, 2)  =>  5
x = InStr(1, "a", "a", 3)  =>  5
x = InStrRev("a", "a", 0)  =>  5
x = StrComp("a", "a", -1)  =>  5
x = Mid(Null, 0)  =>  5
x = Space()  =>  450
x = String(-1, "a")  =>  5
Dim a(1, 1) : x = Join(a)  =>  13
Dim a(1, 1) : x = Filter(a, "")  =>  13
x = Join(Array("a", Null))  =>  13
x = Join(Null)  =>  94
Set g = GetRef("absent")  =>  5
Set g = GetRef(1)  =>  13
Function F(n) : End Function | x = F  =>  450
Execute "x = ("  =>  1002
x = Eval("1 +")  =>  1002
Set o = New Absent  =>  500
s = "seven" | Select Case s | Case 7 | End Select  =>  13
Function F(n) : F = F(n) : End Function | x = F(1)  =>  28
"""


def rows(table):
    return [row.split("  =>  ") for row in table.strip("\n").split("\n")]


@pytest.fixture
def printed(tmp_path, capsys):
    def run(code):
        path = tmp_path / "test.vbs"
        path.write_text(code.replace(" | ", "\n").replace("Echo", "WScript.Echo"), "utf-8")
        assert script.run(path, []) == 0, capsys.readouterr().err
        return capsys.readouterr().out.removesuffix("\r\n").replace("\r\n", "|")

    return run


@pytest.mark.parametrize(("expression", "value"), rows(EXPRESSIONS))
def test_expression(printed, expression, value):
    assert printed(f"Echo CStr({expression})") == value


@pytest.mark.parametrize(("code", "output"), rows(SCRIPTS))
def test_script(printed, code, output):
    assert printed(code) == output


@pytest.mark.parametrize(("code", "number"), rows(ERRORS))
def test_error_number(printed, code, number):
    assert printed(f"On Error Resume Next | {code} | Echo Err.Number") == number
