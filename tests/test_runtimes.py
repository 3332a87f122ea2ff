"""What each runtime gives a program: a clean start, its memory, its stack and its libraries."""

import pytest

from platforms import WINDOWS, require
from support import run_trial
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Limits
from wintergames.judging.results import Verdict


def java(body, members="", name="Main"):
    main = f"public static void main(String[] args) throws Exception {{ {body} }}"
    return f"class {name} {{ {members} {main} }}"


def java_saying(word, name="Main"):
    return java(f'System.out.println("{word}");', name=name)


HELPER = '. "$PSScriptRoot/$("help" + "er").ps1"'
# What finds a trace, what leaves it, and the file that it may call for that.
TRACES = {
    "function": ("Mark", HELPER, "function global:Mark { 1 }"),
    "called": ("mark", "& $PSScriptRoot/helper.ps1", "Set-Alias mark Get-Date -Scope Global"),
    "class": ("[Mark]", HELPER, "class Mark {}"),
    "type": ("[Mark]", HELPER, "Add-Type 'public class Mark {}'"),
    "string": ("Mark", "iex ('function glo' + 'bal:Mark { 1 }')", ""),
    "block": ("Mark", "& ([type] 'scriptblock')::Create('function glo' + 'bal:Mark { 1 }')", ""),
    "item": ("Mark", "Set-Item ('func' + 'tion:glo' + 'bal:Mark') { 1 }", ""),
    "type data": (
        "'a'.Mark",
        "& ('Update-Type' + 'Data') -TypeName string -MemberType 8 -MemberName Mark -Value 1",
        "",
    ),
    "static": ("[regex]::CacheSize -eq 3", "[regex]::CacheSize = 3", ""),
    "defaults": ("$PSDefaultParameterValues.Count", "$PSDefaultParameterValues['a:b'] = 1", ""),
    "locations": ("(Get-Location -Stack).Count", "Push-Location /", ""),
}


@pytest.mark.parametrize("name", TRACES)
def test_powershell_starts_clean_whatever_made_the_state(judge, trial, write, name):
    find, leave, helper = TRACES[name]
    write("helper.ps1", helper)
    source = f"$found = try {{ {find} }} catch {{}}\nif ($found) {{ 'leak' }} else {{ 'ok' }}\n"
    finding = trial("finding.ps1", source)
    assert run_trial(judge, trial("leaving.ps1", f"{leave}\n'ok' # {name}"), confirm=False).passed
    assert run_trial(judge, finding, confirm=False).passed


def test_a_harmless_powershell_helper_runs_warm_and_may_be_edited(judge, trial, write):
    attempt = trial("a.ps1", f"using namespace System.IO\n{HELPER}\nSay")
    answers = []
    for word in ("ok", "no"):
        write("helper.ps1", f"function Say {{ '{word}'; $PID }}")
        answers.append(run_trial(judge, attempt, confirm=False).answer.text.split())
    assert answers[1] == ["no", answers[0][1]]


STATICS = {
    "a.java": java("""
        System.out.println(java.net.CookieHandler.getDefault() == null ? "ok" : "leak");
        java.net.CookieHandler.setDefault(new java.net.CookieManager());"""),
    "a.fsx": """
        open System.Text.RegularExpressions
        printfn "%s" (if Regex.CacheSize = 3 then "leak" else "ok")
        Regex.CacheSize <- 3
        """,
}


@pytest.mark.parametrize("name", STATICS)
def test_a_runtimes_own_statics_start_clean(judge, trial, name):
    attempt = trial(name, STATICS[name])
    assert all(run_trial(judge, attempt, confirm=False).passed for _ in range(2))


# Each keeps as many blocks of 50 KB alive as its input says, and makes five times as many.
CHURNING = {
    "a.java": java("""
        var ring = new byte[new java.util.Scanner(System.in).nextInt()][];
        for (int i = 0; i < 5 * ring.length; i++) ring[i % ring.length] = new byte[50000];
        System.out.println("ok");"""),
    "a.cs": """
        var ring = new byte[int.Parse(Console.ReadLine())][];
        for (var i = 0; i < 5 * ring.Length; i++)
            Array.Fill(ring[i % ring.Length] = new byte[50000], (byte)1);
        Console.WriteLine("ok");
        """,
    "a.fsx": """
        let ring = Array.create (int (stdin.ReadLine())) [||]
        for i in 0 .. 5 * ring.Length do ring[i % ring.Length] <- Array.create 50000 1uy
        printfn "ok"
        """,
    "a.js": """
        const size = Number(require("fs").readFileSync(0, "utf8")), ring = [];
        for (let i = 0; i < 5 * size; i++) ring[i % size] = new Array(6250).fill(i);
        console.log("ok");
        """,
    "a.go": """
        package main
        import ("bytes"; "fmt")
        func main() {
            var size int
            fmt.Scan(&size)
            ring := make([][]byte, size)
            for i := 0; i < 5*size; i++ { ring[i%size] = bytes.Repeat([]byte{1}, 50000) }
            fmt.Println("ok")
        }
        """,
    "a.ps1": """
        $ring = [object[]]::new([int] (Read-Host))
        foreach ($i in 0..(5 * $ring.Count)) { $ring[$i % $ring.Count] = [string]::new('x', 25000) }
        'ok'
        """,
}


def require_a_small_runtime(name):
    if name == "a.js":  # Under Wine, it holds 114 MB before it has run a line.
        require("a Node.js that starts small")


@pytest.mark.parametrize("name", CHURNING)
def test_garbage_does_not_count_against_the_memory_limit_but_a_hog_does(judge, trial, name):
    require_a_small_runtime(name)

    def verdict(blocks):
        attempt = trial(name, CHURNING[name], text=f"{blocks}\n")
        return run_trial(judge, attempt, fresh=True, limits=Limits(memory_mb=300)).verdict

    assert [verdict(3000), verdict(8000)] == [Verdict.PASS, Verdict.MEMORY_LIMIT]


@pytest.mark.parametrize("name", ["a.java", "a.cs", "a.js"])
def test_a_small_memory_limit_leaves_room_to_run(judge, trial, name):
    require_a_small_runtime(name)
    attempt = trial(name, CHURNING[name], text="500\n")
    assert run_trial(judge, attempt, limits=Limits(memory_mb=100 + SYSTEM.code_mb)).passed


def test_one_java_array_may_take_most_of_the_memory(judge, trial):
    source = java('if (new byte[850 << 20].length > 0) System.out.println("ok");')
    assert run_trial(judge, trial("a.java", source), fresh=True).passed


def test_a_java_hog_in_another_thread_is_past_the_memory_limit(judge, trial):
    source = java("new Thread(() -> System.out.println(new long[1 << 28].length)).start();")
    assert run_trial(judge, trial("a.java", source)).verdict is Verdict.MEMORY_LIMIT


# Each goes as deep as its input says, and so for ever from -1.
RECURSING = {
    "a.java": java(
        'if (down(new java.util.Scanner(System.in).nextInt()) > 0) System.out.println("ok");',
        members="static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }",
    ),
    "a.cs": """
        int Down(int n) => n == 0 ? 0 : Down(n - 1) + 1;
        if (Down(int.Parse(Console.ReadLine())) > 0) Console.WriteLine("ok");
        """,
    "a.fsx": """
        let rec down n = if n = 0 then 0 else down (n - 1) + 1
        if down (int (stdin.ReadLine())) > 0 then printfn "ok"
        """,
    "a.js": """
        const down = (n) => (n === 0 ? 0 : down(n - 1) + 1);
        if (down(Number(require("fs").readFileSync(0, "utf8"))) > 0) console.log("ok");
        """,
    "a.rb": "def down(n) = n == 0 ? 0 : down(n - 1) + 1\nputs 'ok' if down(gets.to_i) > 0",
}


@pytest.mark.parametrize("name", RECURSING)
def test_deep_recursion_passes_and_endless_recursion_crashes(judge, trial, name):
    if name == "a.js":
        require("a large stack for Node.js")
    deep = trial(name, RECURSING[name], text="900000\n")
    assert run_trial(judge, deep, fresh=True).passed
    assert run_trial(judge, deep, confirm=False).passed
    endless = trial(name, RECURSING[name], text="-1\n")
    verdict = run_trial(judge, endless, fresh=True).verdict
    assert verdict is Verdict.CRASH or (WINDOWS and verdict is Verdict.TIMEOUT)


@pytest.mark.parametrize(
    "source",
    [
        java_saying("no", "Helper") + java_saying("ok", "Named"),
        java_saying("no", "Helper") + "public " + java_saying("ok"),
        "class Named { void main(int n) {} }" + java_saying("ok") + java_saying("no", "Last"),
        "class Outer { static " + java_saying("ok") + "}",
    ],
    ids=["named as the file", "public", "first real main", "nested"],
)
def test_java_runs_the_class_that_its_author_means(judge, trial, source):
    assert run_trial(judge, trial("Named.java", source)).passed


def test_java_compiles_the_files_that_a_program_uses_and_no_other(judge, trial, write):
    attempt = trial("Main.java", java("System.out.println(Front.TEXT + words.Back.TEXT);"))
    write("words/Back.java", 'package words; public interface Back { String TEXT = "k"; }')
    write("Broken.java", "class {")
    write("module-info.java", "module {")
    for letter, verdict in (("o", Verdict.PASS), ("x", Verdict.WRONG_ANSWER)):
        write("Front.java", f'\ufeffinterface Front {{ String TEXT = "{letter}"; }}')
        assert run_trial(judge, attempt).verdict is verdict


def test_a_java_program_in_a_package_finds_the_other_packages(judge, trial, write):
    write("words/Word.java", 'package words; public interface Word { String TEXT = "ok"; }')
    source = "package my.app; import words.*;" + java("System.out.println(Word.TEXT);")
    assert run_trial(judge, trial("my/app/Main.java", source)).passed


def test_a_broken_java_file_does_not_hide_a_library_class(judge, trial, write):
    write("List.java", "class List {")
    source = "import java.util.*;" + java('System.out.println(List.of("ok").get(0));')
    assert run_trial(judge, trial("Main.java", source)).passed


def test_csharp_has_what_a_new_console_project_has(judge, trial):
    source = """
        using System.IO.Compression;
        using System.Text.Json;
        using System.Text.Json.Serialization;
        using System.Text.RegularExpressions;

        Type[] unused = [typeof(ZipFile), typeof(HttpClient)];
        var word = new[] { "ok" }.AsQueryable().First();
        var json = JsonSerializer.Serialize(word, Json.Default.String);
        Console.WriteLine(Patterns.Word().Match(json));

        partial class Patterns { [GeneratedRegex("[a-z]+")] public static partial Regex Word(); }
        [JsonSerializable(typeof(string))] partial class Json : JsonSerializerContext;
        """
    assert run_trial(judge, trial("a.cs", source)).passed


def test_a_csharp_crash_names_its_line(judge, trial):
    source = "var one = new int[1];\nvar place = Console.ReadLine().Length;\none[place] = 1;\n"
    assert "a.cs:line 3" in run_trial(judge, trial("a.cs", source)).stderr
