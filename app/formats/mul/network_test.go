package mul_test

import (
	"slices"
	"testing"

	"boutdesk/app/formats/mul"
	"boutdesk/model/xslices"
)

func TestLinksMakeNetworks(t *testing.T) {
	members, err := mul.Parse(`<unit>
<entity chassis="Slave" c3UUID="a" c3MasterIs="b"/>
<entity chassis="Master" c3UUID="b" c3MasterIs="c"/>
<entity chassis="Top" c3UUID="c" c3MasterIs="b"/>
<entity chassis="Alone" c3UUID="d"><c3iset><c3i_link link="d"/><c3i_link link="gone"/></c3iset></entity>
<entity chassis="Peer" c3UUID="e"><c3iset><c3i_link link="e"/><c3i_link link="f"/></c3iset></entity>
<entity chassis="Peer" c3UUID="f"/>
<entity chassis="Plain"/>
</unit>`)
	if got := xslices.Map(members, func(m mul.Member) int { return m.Network }); err != nil || !slices.Equal(got, []int{1, 1, 1, 0, 5, 5, 0}) || !members[3].LinkMissing {
		t.Errorf("the networks are %v: %v", got, err)
	}
}
