package unitfile

import (
	"path"
	"strings"

	"boutdesk/app/formats/blk"
	"boutdesk/app/formats/charset"
	"boutdesk/app/formats/mtf"
	"boutdesk/app/formats/mul"
	"boutdesk/app/formats/ssw"
	"boutdesk/assets/armoury"
	"boutdesk/model/battlevalue"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Extensions lists the endings of the files that are read.
func Extensions() []string { return []string{".mtf", ".blk", ".ssw", ".mul", ".zip"} }

// otherPrograms name the makers of unit files that are not read.
var otherPrograms = map[string]string{
	".saw": "Solaris Armor Werks", ".hmp": "HeavyMetal Pro", ".hmv": "HeavyMetal Vee",
	".mep": "MechEngineer Pro", ".dbm": "The Drawing Board",
}

// extension is in lower case, and sees through the ".txt" that an editor adds.
func extension(name string) string {
	return path.Ext(strings.TrimSuffix(strings.ToLower(name), ".txt"))
}

// Parse reads one file that is not an archive. Its content tells its format.
func Parse(name string, data []byte) Result {
	if program, ok := otherPrograms[extension(name)]; ok {
		return skipped(name, message.New("unitfile.other-program", "Program", program))
	}
	designs, members, err := parseText(decode(data))
	if err != nil {
		return skipped(name, err)
	}
	r := parseMembers(name, members)
	for _, d := range designs {
		u, err := build(d)
		if err != nil {
			return skipped(name, err)
		}
		r.Found = append(r.Found, Found{File: name, Entry: unit.NewEntry(u)})
	}
	return r
}

func build(d *design.Design) (unit.Unit, error) {
	u, err := d.Build(armoury.Table())
	if err == nil {
		u.BV.Computed = computedBV(u)
	}
	return u, err
}

// computedBV is 0 for a unit that has no value.
func computedBV(u unit.Unit) int {
	working, _ := battlevalue.Compute(u, armoury.Table())
	return working.BV
}

// decode also mends what editors leave behind: no-break spaces, and padding or an end-of-file mark.
func decode(data []byte) string {
	return strings.TrimRight(strings.ReplaceAll(charset.Text(data), "\u00a0", " "), "\x00\x1a")
}

func parseText(text string) (designs []*design.Design, members []mul.Member, err error) {
	var single *design.Design
	switch first := firstLine(text); {
	case first == "":
		return nil, nil, message.New("unitfile.empty")
	case first[0] != '<':
		single, err = mtf.Parse(text)
	case strings.Contains(text, "<mech "), strings.Contains(text, "<mech>"):
		designs, err = ssw.Parse(text, armoury.Table())
	case strings.Contains(text, "<entity"), strings.HasPrefix(first, "<?"):
		members, err = mul.Parse(text)
	default:
		single, err = blk.Parse(text)
	}
	if single != nil {
		designs = append(designs, single)
	}
	return designs, members, err
}

// firstLine returns the first line that is neither blank nor a comment.
func firstLine(text string) string {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			return line
		}
	}
	return ""
}
