package unit

import "strings"

// clanNames are the 'Mechs that go by two names. The tons tell apart those that share one, such as the two Vipers.
var clanNames = []struct {
	first, second string
	tons          int
}{
	{"Dasher", "Fire Moth", 20}, {"Baboon", "Howler", 20}, {"Koshi", "Mist Lynx", 25}, {"Uller", "Kit Fox", 30},
	{"Hankyu", "Arctic Cheetah", 30}, {"Vixen", "Incubus", 30}, {"Puma", "Adder", 35}, {"Peregrine", "Horned Owl", 35},
	{"Dragonfly", "Viper", 40}, {"Fenris", "Ice Ferret", 45}, {"Grendel", "Mongrel", 45}, {"Black Hawk", "Nova", 50},
	{"Nobori-nin", "Huntsman", 50}, {"Hellhound", "Conjurer", 50}, {"Ryoken", "Stormcrow", 55}, {"Goshawk", "Vapor Eagle", 55},
	{"Ryoken III", "Skinwalker", 55}, {"Vulture", "Mad Dog", 60}, {"Galahad", "Glass Spider", 60}, {"Loki", "Hellbringer", 65},
	{"Cauldron-Born", "Ebon Jaguar", 65}, {"Loki Mk II", "Hel", 65}, {"Thor", "Summoner", 70}, {"Thor II", "Grand Summoner", 70},
	{"Viper", "Black Python", 75}, {"Mad Cat", "Timber Wolf", 75}, {"Mad Cat Mk IV", "Savage Wolf", 75}, {"Man O' War", "Gargoyle", 80},
	{"Masakari", "Warhawk", 85}, {"Star Adder", "Blood Asp", 90}, {"Gladiator", "Executioner", 95}, {"Daishi", "Dire Wolf", 100},
	{"Kraken", "Bane", 100}, {"Behemoth", "Stone Rhino", 100},
}

// SecondName is the other name under which a Clan 'Mech is looked for, also if its file gives only one. It may be empty.
func (u Unit) SecondName() string {
	if u.ClanName != "" || !u.Tech.ClanChassis() || !u.Descriptor().ClanNames {
		return u.ClanName
	}
	for _, names := range clanNames {
		switch {
		case names.tons != u.Tons:
		case strings.EqualFold(names.first, u.Chassis):
			return names.second
		case strings.EqualFold(names.second, u.Chassis):
			return names.first
		}
	}
	return ""
}
