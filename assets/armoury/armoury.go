// Package armoury holds the equipment table and the built-in units' files.
package armoury

import (
	"embed"
	"errors"
	"sync"

	"boutdesk/model/equipment"
)

//go:embed equipment.csv
var items []byte

//go:embed munitions.csv
var munitions []byte

//go:embed battle-armour.csv
var suits []byte

//go:embed infantry.csv
var smallArms []byte

//go:embed protomechs.csv
var protoMechs []byte

// Designs has the files of the built-in units in its folder "designs".
//
//go:embed designs
var Designs embed.FS

// Table returns the equipment table, which is read on first use.
var Table = sync.OnceValue(func() *equipment.Table {
	table, err := equipment.NewTable(items, munitions)
	err = errors.Join(err, table.AddCatalogue(equipment.Suits, suits),
		table.AddCatalogue(equipment.SmallArms, smallArms), table.AddCatalogue(equipment.ProtoMechs, protoMechs))
	if err != nil {
		panic(err) // the texts are part of the program, and a test reads them
	}
	return table
})
