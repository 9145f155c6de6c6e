package equipment

import (
	"strings"

	"boutdesk/model/xslices"
)

// synonyms bring the long and short forms of a word to one. Longer ones come first.
var synonyms = strings.NewReplacer(
	"hyperassaultgaussrifle", "hag", "hyperassaultgauss", "hag", "gaussrifle", "gauss",
	"hypervelocityautocannon", "hvac", "hypervelocityac", "hvac",
	"lightautocannon", "lac", "lightac", "lac", "autocannon", "ac",
	"lbxac20", "lb20x", "lbxac10", "lb10x", "lbxac5", "lb5x", "lbxac2", "lb2x", "xac", "x",
	"machinegun", "mg", "rocketlauncher", "rl", "antimissilesystem", "ams", "antimissilesys", "ams",
	"lrtorpedo", "lrt", "srtorpedo", "srt", "enhancedlrm", "nlrm", "extendedlrm", "elrm",
	"variablespeedpulse", "vsp", "variablespeed", "vsp", "chemical", "chem",
	"combatvehiclechassismod", "", "chassismod", "chassis", "streaksrm", "streak", "ferrofibre", "ferrofibrous",
	"c3sensors", "c3remotesensorlauncherammo", "battlemech", "mech", "mek", "mech", "armour", "armor",
)

// Normalize keeps a name's letters and digits, in lower case. Files differ in all the rest.
func Normalize(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'A' && r <= 'Z':
			return r - 'A' + 'a'
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9', r >= 0x80:
			return r
		}
		return -1
	}, name)
}

// lookupKey is the form in which names are compared.
func lookupKey(name string) string { return synonyms.Replace(Normalize(name)) }

// lookupKeys returns a row's name and its other spellings, as they are compared.
func lookupKeys(name, spellings string) []string {
	return xslices.Map(strings.Split(strings.TrimSuffix(name+";"+spellings, ";"), ";"), lookupKey)
}

// originMarks are tried in turn, since "CLAntiPersonnelPod" and "Claw" only seem to start with one.
var originMarks = [...]struct {
	prefix string
	origin Origin
}{{"clan", Clan}, {"cl", Clan}, {"is", InnerSphere}, {"", Either}}

// IsAmmoName reports whether a name is that of an ammunition bin, known or not.
func IsAmmoName(name string) bool {
	key := lookupKey(name)
	return strings.Contains(key, "ammo") || strings.Contains(name, "@") ||
		strings.Contains(key, "narc") && strings.HasSuffix(key, "pods")
}
