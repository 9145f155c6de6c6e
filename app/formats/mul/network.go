package mul

import "cmp"

// links are an entity's C3 computer, and those that it names.
type links struct {
	Computer string `xml:"c3UUID,attr"`
	Master   string `xml:"c3MasterIs,attr"`
	Peers    []struct {
		Computer string `xml:"link,attr"`
	} `xml:"c3iset>c3i_link"`
}

// connect numbers the networks. A unit may name itself, and masters may name each other.
func connect(members []Member, entities []entity) {
	owners := map[string]int{}
	for i, e := range entities {
		owners[e.Computer] = i
	}
	for i, e := range entities {
		named := []string{e.Master}
		for _, peer := range e.Peers {
			named = append(named, peer.Computer)
		}
		for _, computer := range named {
			switch other, listed := owners[computer]; {
			case computer == "":
			case !listed:
				members[i].LinkMissing = true
			case other != i:
				join(members, i, other)
			}
		}
	}
}

func join(members []Member, a, b int) {
	network, former := cmp.Or(members[a].Network, a+1), members[b].Network
	if former == network {
		return
	}
	for i := range members {
		if i == a || i == b || former != 0 && members[i].Network == former {
			members[i].Network = network
		}
	}
}
