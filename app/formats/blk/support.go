package blk

import (
	"math"
	"strconv"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/unit"
)

// vehicleKinds are the normalized unit types whose files are laid out like a tank's or a VTOL's.
var vehicleKinds = map[string]string{
	"supporttank": "tank", "largesupporttank": "tank", "superheavytank": "tank", "naval": "tank", "supportvtol": "vtol",
}

// heaviestFourSided is the weight above which a combat vehicle of the type is superheavy.
var heaviestFourSided = map[unit.Type]int{unit.Tracked: 100, unit.Wheeled: 80, unit.Hover: 50, unit.WiGE: 80}

func (f *file) isSupport() bool {
	return strings.Contains(equipment.Normalize(f.text("unittype")), "support")
}

// readWeight also settles the number of sides. Only a support vehicle can weigh a part of a ton.
func (f *file) readWeight(u *unit.Unit) {
	const mostTons, sides = 1e6, 6
	if tons, err := strconv.ParseFloat(f.text("tonnage"), 64); err == nil && f.isSupport() && tons >= 0.001 && tons < mostTons && tons != math.Trunc(tons) {
		u.Tons, u.Kilograms = int(math.Ceil(tons)), int(math.Round(1000*tons))
	} else {
		u.Tons = f.numbers("tonnage")[0]
	}
	isLarge := u.Tons > heaviestFourSided[u.Type] && !f.isSupport() || equipment.Normalize(f.text("unittype")) == "largesupporttank"
	u.Superheavy = u.Type.CanBeSuperheavy() && (isLarge && len(f.blocks["armor"].values) >= sides || u.Tons > u.Descriptor().MaxTons)
}

// readBAR reads a support vehicle's armour rating, which later files give only as a type of armour.
func (f *file) readBAR(u *unit.Unit) {
	const codeOfBAR0 = 41
	if !f.isSupport() {
		return
	}
	isRating := func(bar int) bool { return bar >= unit.MinBAR && bar <= unit.MaxBAR }
	switch byCode := f.optional("armortype") - codeOfBAR0; {
	case isRating(byCode):
		u.BAR, u.Build.Armour = byCode, ""
	case f.text("barrating") == "" && u.Build.Armour != "":
		u.BAR = unit.MaxBAR
	default:
		u.BAR = f.numbers("barrating")[0]
	}
	if b := f.blocks["barrating"]; f.Err == nil && !isRating(u.BAR) {
		f.Fail(design.BadValue(b.line+1, "<"+b.tag+">", f.text("barrating")))
	}
}
