// The PowerShell host that judged scripts see. It never echoes input, and writes log lines to standard
// error. Prompts go there too, except in a dialogue. A person at a terminal gets the usual console.

using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;
using System.Management.Automation;
using System.Management.Automation.Host;
using System.Security;

class QuietHost(PSHost console) : PSHost
{
    public int ExitCode;
    public override PSHostUserInterface UI { get; } =
        QuietInterface.HasPerson ? console.UI : new QuietInterface(console.UI);
    public override string Name => console.Name;
    public override Version Version => console.Version;
    public override Guid InstanceId => console.InstanceId;
    public override PSObject PrivateData => console.PrivateData;
    public override CultureInfo CurrentCulture => CultureInfo.InvariantCulture;
    public override CultureInfo CurrentUICulture => CultureInfo.InvariantCulture;
    public override void SetShouldExit(int exitCode) => ExitCode = exitCode;
    public override void EnterNestedPrompt() => throw new PSNotSupportedException();
    public override void ExitNestedPrompt() { }
    public override void NotifyBeginApplication() { }
    public override void NotifyEndApplication() { }
}

// The host's input and output. `HasPerson` is true when a user at a terminal runs the script, with no judge.
class QuietInterface(PSHostUserInterface console) : PSHostUserInterface
{
    public static readonly bool InDialogue = Environment.GetEnvironmentVariable("WINTERGAMES_TERMINAL") != null;
    public static readonly bool HasPerson = !InDialogue && !Console.IsInputRedirected;

    public override PSHostRawUserInterface RawUI => console.RawUI;
    public override void Write(string text) => console.Write(text);
    public override void Write(ConsoleColor ink, ConsoleColor paper, string text) => Write(text);
    public override void WriteLine(string text) => console.WriteLine(text);

    public override void WriteErrorLine(string text) => Console.Error.WriteLine(text);
    public override void WriteDebugLine(string text) => WriteErrorLine("DEBUG: " + text);
    public override void WriteVerboseLine(string text) => WriteErrorLine("VERBOSE: " + text);
    public override void WriteWarningLine(string text) => WriteErrorLine("WARNING: " + text);
    public override void WriteProgress(long source, ProgressRecord record) { }

    public override string ReadLine() => Console.ReadLine();

    public override SecureString ReadLineAsSecureString()
    {
        var secret = new SecureString();
        foreach (char character in ReadLine() ?? "") secret.AppendChar(character);
        return secret;
    }

    // Reads a value for each field. PowerShell calls this for Read-Host and for mandatory parameters.
    public override Dictionary<string, PSObject> Prompt(
        string caption, string message, Collection<FieldDescription> fields)
    {
        var answers = new Dictionary<string, PSObject>();
        foreach (var field in fields)
        {
            ShowPrompt(field.Name + ":");
            object answer = ReadValue(field.ParameterTypeName ?? "");
            if (answer == null) break;
            answers[field.Name] = PSObject.AsPSObject(answer);
        }
        return answers;
    }

    // Shows a prompt: as an unfinished line in a dialogue, and otherwise on standard error.
    void ShowPrompt(string text)
    {
        if (InDialogue) Write(text + " ");
        else WriteErrorLine(text);
    }

    object ReadValue(string typeName)
    {
        if (typeName == nameof(SecureString)) return ReadLineAsSecureString();
        return typeName.EndsWith("[]") ? ReadList() : ReadLine();
    }

    // Reads one item a line, up to an empty line.
    string[] ReadList()
    {
        var items = new List<string>();
        while (ReadLine() is { Length: > 0 } item) items.Add(item);
        return items.ToArray();
    }

    public override int PromptForChoice(
        string caption, string message, Collection<ChoiceDescription> choices, int usual)
    {
        ShowPrompt(caption + " " + message);
        while (ReadLine()?.Trim() is { Length: > 0 } answer)
        {
            for (int i = 0; i < choices.Count; i++)
            {
                string label = choices[i].Label.ToUpperInvariant(), typed = answer.ToUpperInvariant();
                if (label.Replace("&", "") == typed || label.Contains("&" + typed)) return i;
            }
        }
        return usual;
    }

    public override PSCredential PromptForCredential(
        string caption, string message, string user, string target) =>
        new(string.IsNullOrEmpty(user) ? ReadLine() : user, ReadLineAsSecureString());

    public override PSCredential PromptForCredential(
        string caption, string message, string user, string target,
        PSCredentialTypes types, PSCredentialUIOptions options) =>
        PromptForCredential(caption, message, user, target);
}
