package force

import (
	"maps"
	"slices"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// The most units in one network, and the most that one C3 master leads.
const (
	mostInC3  = 12
	mostInC3i = 6
	mostLed   = 3
)

// NetworkName is the letter by which a network is shown, or nothing for none.
func NetworkName(network int) string {
	const letters = 26
	switch {
	case network == 0:
		return ""
	case network > letters:
		return strconv.Itoa(network)
	}
	return string(rune('A' + network - 1))
}

// NetworkFaults says which of a force's networks could not work at the table. They are priced all the same.
func NetworkFaults(units []Unit) (faults []message.Message) {
	networks := map[int][]Unit{}
	for _, u := range units {
		if u.CanLink() {
			networks[u.Network] = append(networks[u.Network], u)
		}
	}
	for _, network := range slices.Sorted(maps.Keys(networks)) {
		members := networks[network]
		if network == 0 {
			if len(members) > 1 {
				faults = append(faults, message.New("forces.unlinked", "Units", xslices.Map(members, Unit.Name)))
			}
		} else if key := faultOf(members); key != "" {
			faults = append(faults, message.New(key, "Network", NetworkName(network), "Count", len(members)))
		}
	}
	return faults
}

func faultOf(network []Unit) (key string) {
	peers := xslices.Count(network, func(u Unit) bool { return u.count(improved) > 0 })
	leaders := xslices.Sum(network, func(u Unit) int { return u.count(masters) })
	switch n := len(network); {
	case n == 1:
		return "force.network.alone"
	case peers > 0 && peers < n:
		return "force.network.mixed"
	case peers > mostInC3i, n > mostInC3:
		return "force.network.too-large"
	case peers == 0 && n > 1+mostLed*leaders:
		return "force.network.no-master"
	}
	return ""
}

// NumberNetworks numbers the networks from 1 in the order in which their members stand.
func NumberNetworks(members []Member) {
	var seen []int
	for i, m := range members {
		if m.Network != 0 && !slices.Contains(seen, m.Network) {
			seen = append(seen, m.Network)
		}
		members[i].Network = slices.Index(seen, m.Network) + 1
	}
}
