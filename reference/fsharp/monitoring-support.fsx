// Monitoring Support: to compare two XML files, boil each down to a record of the parts that count.
open System.IO
open System.Xml.Linq

type Outline =
    { Name: XName
      Attributes: Map<string, string>
      Text: string
      Children: Outline list }

let schema = XNamespace.Get "http://schemas.drsmonitoring.org/metadata/2013/11"
let items = [ "MonitorCPU"; "MonitorRAM"; "MonitorDisk"; "MonitorNetwork" ]

let readLines () : string list =
    Seq.initInfinite (fun _ -> stdin.ReadLine()) |> Seq.takeWhile (isNull >> not) |> Seq.toList

let configuration (name: string) (address: string) (cells: string seq) : XElement =
    let monitors =
        [ for item, cell in Seq.zip items cells do
              if cell <> "" then
                  XElement(schema + item, if cell = "TRUE" then "True" else "False") ]

    XElement(
        schema + "DRSmonitoring",
        XElement(schema + "Server", XAttribute("Name", name), XAttribute("IPAddress", address)),
        XElement(schema + "Monitoring", monitors)
    )

let rec outline (element: XElement) : Outline =
    { Name = element.Name
      Attributes =
        element.Attributes()
        |> Seq.filter (fun attribute -> not attribute.IsNamespaceDeclaration)
        |> Seq.map (fun attribute -> string attribute.Name, attribute.Value)
        |> Map
      Text = if element.HasElements then "" else element.Value.Trim()
      Children = [ for child in element.Elements() -> outline child ] }

let save (file: string) (config: XElement) : unit =
    Directory.CreateDirectory(Path.GetDirectoryName file) |> ignore
    config.Save file

let setRegistry (server: string) : string =
    let key = $"{server}/registry/DRSmonitoring"
    let value = $"{key}/Monitoring"

    let report =
        if not (Directory.Exists key) then "created"
        elif File.Exists value && File.ReadAllLines value = [| "1" |] then "correct"
        else "corrected"

    if report <> "correct" then
        Directory.CreateDirectory key |> ignore
        File.WriteAllLines(value, [ "1" ])

    report

let install (server: string) (config: XElement) : string =
    let file = $"{server}/drsmonitoring/DRSconfig.xml"

    let report =
        if not (File.Exists file) then "installed"
        elif outline (XElement.Load file) = outline config then "unchanged"
        else "replaced"

    if report <> "unchanged" then
        save file config

    report

printfn "Server,Registry,Config"

for row in List.tail (readLines ()) do
    let fields = row.Split ','
    let name = fields[0]
    let config = configuration name fields[1] fields[2..]
    let server = $"servers/{name}"
    save $"monitoringfiles/{name}.xml" config

    if Directory.Exists server then
        printfn "%s,%s,%s" name (setRegistry server) (install server config)
    else
        printfn "%s,unreachable,unreachable" name
