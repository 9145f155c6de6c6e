package packfile

import (
	"boutdesk/assets"
	"boutdesk/model/message"
	"boutdesk/model/rules"
)

// BuiltIn is a pack that comes with Boutdesk.
type BuiltIn struct {
	// Name is the pack's name on the command line.
	Name        string
	Description message.Message
	Settings    rules.Settings
}

// BuiltIns lists the built-in packs, the championship first.
func BuiltIns() []BuiltIn {
	packs := []BuiltIn{{Championship, message.New("pack.championship.description"), rules.DefaultSettings()}}
	for _, name := range []string{"swiss", "twenty-points", "round-robin"} {
		data, _ := assets.Packs.ReadFile("packs/" + name + Extension)
		s, err := Read(name, data)
		if err != nil {
			panic(err) // The packs are built in, and the tests read them all.
		}
		packs = append(packs, BuiltIn{name, s.Own.Description.Message(), s})
	}
	return packs
}
