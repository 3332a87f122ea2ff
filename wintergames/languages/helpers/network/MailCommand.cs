// The stand-in for Send-MailMessage, which writes each mail to outbox/ as a JSON file.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Management.Automation;
using System.Net.Mail;
using System.Text.RegularExpressions;

namespace SimulatedNetwork;

[Cmdlet("Send", "MailMessage")]
public class SendMailMessage : StandIn
{
    [Parameter(Position = 0, Mandatory = true, ValueFromPipelineByPropertyName = true)] public string[] To;
    [Parameter(Position = 1, ValueFromPipelineByPropertyName = true), Alias("sub")] public string Subject;
    [Parameter(Position = 2, ValueFromPipelineByPropertyName = true)] public string Body;
    [Parameter(Position = 3, ValueFromPipelineByPropertyName = true), Alias("ComputerName")] public string SmtpServer;
    [Parameter(Mandatory = true, ValueFromPipelineByPropertyName = true)] public string From;
    [Parameter(ValueFromPipelineByPropertyName = true)] public string[] Cc, Bcc, ReplyTo;
    [Parameter, Alias("PsPath")] public string[] Attachments;
    [Parameter, Alias("BAH")] public SwitchParameter BodyAsHtml;
    [Parameter, Alias("BE")] public object Encoding;
    [Parameter, Alias("DNO")] public object DeliveryNotificationOption;
    [Parameter] public SwitchParameter UseSsl;
    [Parameter] public object Credential, Port, Priority;

    protected override void ProcessRecord()
    {
        if (string.IsNullOrEmpty(SmtpServer ?? GetVariableValue("PSEmailServer")?.ToString()))
            Stop(new InvalidOperationException("The email cannot be sent because no SMTP server was specified. You must specify"
                + " an SMTP server by using either the SmtpServer parameter or the $PSEmailServer variable."), "", ErrorCategory.InvalidArgument, null);
        try
        {
            Save();
        }
        catch (FormatException error)
        {
            Fail(error, "FormatException", ErrorCategory.InvalidType, null);
        }
    }

    static string[] Addresses(string[] given) => given?.Select(each => new MailAddress(each).Address).ToArray();

    // The file is named after the first recipient, so that the order of sending does not count.
    void Save()
    {
        string[] to = Addresses(To);
        var mail = new Dictionary<string, object>
        {
            ["From"] = Addresses([From])[0], ["To"] = to, ["Cc"] = Addresses(Cc), ["Bcc"] = Addresses(Bcc),
            ["ReplyTo"] = Addresses(ReplyTo), ["Subject"] = Subject ?? "",
            ["Body"] = (Body ?? "").TrimEnd().Split('\n').Select(line => line.TrimEnd()).ToArray(),
            ["BodyAsHtml"] = BodyAsHtml ? true : null, ["Attachments"] = Attachments?.Select(Path.GetFileName).ToArray(),
        };
        string outbox = Directory.CreateDirectory(Path.Combine(Network.Folder, "outbox")).FullName;
        string stem = Path.Combine(outbox, Regex.Replace(to[0].ToLowerInvariant(), @"[^\w@.+-]", "_")), file = stem + ".json";
        for (int number = 2; File.Exists(file); number++) file = $"{stem}-{number}.json";
        File.WriteAllText(file, Table.AsJson(mail.Where(field => field.Value != null).ToDictionary()));
    }
}
