package difference

import (
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

func (in *inventory) lists() {
	for _, list := range in.Forces.Lists {
		p, _ := in.Player(list.Player)
		about := func(key string) message.Message { return message.New("difference.force."+key, "Player", p.Name()) }
		for i, m := range list.Members {
			words := rules.Dotted(entryWords(m.Entry), networkWords(m.Network))
			in.add([2]any{p.ID, i}, about("unit").With("Number", i+1), [2]any{m.Entry, m.Network}, words)
			in.add([2]any{p.ID, i}, about("bv-accepted").With("Number", i+1), m.BVAccepted, message.New("difference.yes"))
		}
		for _, line := range list.Open {
			in.add([2]any{p.ID, line.Text}, about("open"), line.Text, plain(line.Text))
		}
		in.add(p.ID, about("source"), list.Received, list.Source)
		in.add(p.ID, about("ticked"), list.Ticked, plain(list.Ticked))
		in.add(p.ID, about("ruling"), list.Ruling, plain(list.Ruling))
		in.add(p.ID, about("language"), list.Language, plain(list.Language))
	}
	whose := func(at tournament.Appearance) message.Message {
		return message.New("difference.in-round", "Player", in.Label(at.Player), "Round", at.Game)
	}
	for _, l := range in.Forces.LineUps {
		in.add(l.Appearance, message.New("difference.line-up", "Whose", whose(l.Appearance)), l.Units, plain(l.Units))
	}
	for _, c := range in.Forces.Casualties {
		in.add(c.Appearance, message.New("difference.force.destroyed", "Whose", whose(c.Appearance)), c.Destroyed, plain(c.Destroyed))
		in.add(c.Appearance, message.New("difference.force.crippled", "Whose", whose(c.Appearance)), c.Crippled, plain(c.Crippled))
	}
}

func networkWords(network int) message.Message {
	if network == 0 {
		return message.Message{}
	}
	return message.New("force.network", "Network", force.NetworkName(network))
}
