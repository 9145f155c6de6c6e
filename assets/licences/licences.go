// Package licences holds the licence texts of all that Boutdesk contains.
//
// "make licences" gathers those of the Go modules in modules.txt. The files in
// texts are kept by hand. The packages' LICENCES.txt is all of them in a row.
package licences

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed texts/*.txt
var texts embed.FS

//go:embed modules.txt
var modules string

// heading starts the line that names a component.
const heading = "\n======== "

// Component is a font, a library or a set of data, with its makers' notices.
type Component struct {
	Name, Text string
}

// All lists the components by name, with the Go modules last.
func All() []Component {
	var all []Component
	// Reading embedded files cannot fail.
	names, _ := fs.Glob(texts, "texts/*.txt")
	for _, name := range names {
		text, _ := texts.ReadFile(name)
		all = append(all, parse(string(text))...)
	}
	slices.SortFunc(all, func(a, b Component) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return append(all, parse(modules)...)
}

func parse(file string) (components []Component) {
	for _, section := range strings.Split("\n"+file, heading)[1:] {
		name, text, _ := strings.Cut(section, "\n")
		components = append(components, Component{Name: strings.TrimSpace(name), Text: strings.TrimSpace(text)})
	}
	return components
}
