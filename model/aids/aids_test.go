package aids

import (
	"errors"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
)

var (
	en        = locale.For(locale.English)
	houseOn   = rules.DefaultSettings()
	byTheBook = rules.Settings{RulesOff: rules.HouseRules()}
)

func TestToHit(t *testing.T) {
	shooter, brawler := Attack{Skill: 4}, Attack{Skill: 5}
	for name, c := range map[string]struct {
		working      Working
		needed, ways int
	}{
		"running through woods": {WeaponAttack{
			Attack: Attack{Skill: 4, Movement: tables.AttackerRan, Target: Target{HexesMoved: 5, Jumped: true}, LightWoods: 2}, Distance: 3,
		}.Working(), 11, 3},
		"at minimum range":       {WeaponAttack{Attack: shooter, Distance: 6, MinimumRange: 6}.Working(), 5, 30},
		"well inside it":         {WeaponAttack{Attack: shooter, Distance: 2, MinimumRange: 6}.Working(), 9, 10},
		"shoulder, not elbow":    {WeaponAttack{Attack: shooter, Distance: 2, ShoulderHit: true, ArmActuatorHits: 2}.Working(), 8, 15},
		"hot, blind, secondary":  {WeaponAttack{Attack: shooter, Distance: 9, Range: tables.LongRange, Heat: 13, SensorHit: true, Secondary: tables.SecondaryInFront}.Working(), 13, 0},
		"prone and adjacent":     {WeaponAttack{Attack: Attack{Skill: 4, Target: Target{Prone: true}}, Distance: 1}.Working(), 2, 36},
		"prone further off":      {WeaponAttack{Attack: Attack{Skill: 4, Target: Target{Prone: true}}, Distance: 2}.Working(), 5, 30},
		"a lame kick":            {PhysicalAttack{Attack: brawler, Kind: tables.KickAttack, LegActuatorHits: 1, FootHit: true, HandHit: true}.Working(), 6, 26},
		"kicking infantry":       {PhysicalAttack{Attack: brawler, Kind: tables.KickAttack, TargetIsInfantry: true}.Working(), 6, 26},
		"no kick without a hip":  {PhysicalAttack{Attack: brawler, Kind: tables.KickAttack, HipHit: true}.Working(), 3, 0},
		"a punch without a hand": {PhysicalAttack{Attack: brawler, Kind: tables.PunchAttack, HandHit: true, ArmActuatorHits: 1}.Working(), 8, 15},
		"no club without one":    {PhysicalAttack{Attack: brawler, Kind: tables.ClubAttack, HandHit: true}.Working(), 4, 0},
		"no punch at all":        {PhysicalAttack{Attack: brawler, Kind: tables.PunchAttack, ShoulderHits: 1}.Working(), 5, 0},
		"a sore push":            {PhysicalAttack{Attack: brawler, Kind: tables.PushAttack, ShoulderHits: 1}.Working(), 6, 26},
		"charging a better one":  {PhysicalAttack{Attack: brawler, Kind: tables.ChargeAttack, TargetSkill: 3}.Working(), 7, 21},
	} {
		if c.working.Needed() != c.needed || c.working.Ways() != c.ways {
			t.Errorf("%s: needs %d with %d ways, want %d with %d (%s)", name, c.working.Needed(), c.working.Ways(), c.needed, c.ways, en.Say(c.working))
		}
		for _, term := range c.working.Terms {
			if locale.For(locale.German).Say(term.Text) == "" {
				t.Errorf("%s: a term of %d has no words", name, term.Value)
			}
		}
	}
}

func TestPlace(t *testing.T) {
	mech := Shot{Target: unit.Biped, From: tables.FromFront}
	covered := Shot{Target: unit.Biped, From: tables.FromFront, PartialCover: true}
	deep := Shot{Target: unit.Biped, From: tables.FromRear, ReachesStructure: true}
	hover := Shot{Target: unit.Hover, From: tables.FromLeft}
	for name, c := range map[string]struct {
		shot  Shot
		rules rules.Settings
		rolls []int
		where unit.Location
		dice  int
		says  string
	}{
		"a plain hit":          {mech, houseOn, []int{7}, unit.CentreTorso, 0, "Centre torso"},
		"a 2 floats":           {mech, houseOn, []int{2}, "", 2, "Floating critical"},
		"to the head":          {mech, houseOn, []int{2, 12, 12}, unit.Head, 0, "Head blown off"},
		"a second 2 stays":     {mech, houseOn, []int{2, 2, 7}, unit.CentreTorso, 0, "Critical roll 7: None"},
		"by the book it stays": {mech, byTheBook, []int{2, 12}, unit.CentreTorso, 0, "3 critical hits"},
		"a leg in cover":       {covered, houseOn, []int{5}, "", 0, "strikes the cover"},
		"floating past cover":  {covered, houseOn, []int{2, 5, 9, 3}, unit.RightArm, 2, "roll once more"},
		"a further roll":       {deep, houseOn, []int{2, 8, 8}, unit.LeftTorso, 2, "rear armour"},
		"nothing left to hit":  {deep, houseOn, []int{2, 3, 12}, unit.RightArm, 0, "blown off"},
		"a punch":              {Shot{Target: unit.Biped, Table: tables.Punch, From: tables.FromLeft}, houseOn, []int{2}, unit.LeftTorso, 0, ""},
		"a quad kicked":        {Shot{Target: unit.Quad, Table: tables.Kick, From: tables.FromRear}, houseOn, []int{5}, unit.RearLeftLeg, 0, ""},
		"a quad punched":       {Shot{Target: unit.Quad, Table: tables.Punch, From: tables.FromRight}, houseOn, []int{5}, unit.RearRightLeg, 0, ""},
		"a quad":               {Shot{Target: unit.Quad, From: tables.FromFront}, houseOn, []int{3}, unit.FrontRightLeg, 0, ""},
		"motive damage":        {hover, houseOn, []int{3, 7}, unit.LeftSide, 0, "= 11: Cruising MP halved"},
		"worse by the book":    {hover, byTheBook, []int{3, 7}, unit.LeftSide, 0, "= 12: Immobile"},
		"a harmless 8":         {hover, houseOn, []int{8}, unit.LeftSide, 0, ""},
		"a critical 8":         {hover, byTheBook, []int{8, 8}, unit.LeftSide, 0, "Crew stunned"},
		"a fuel tank":          {hover, houseOn, []int{2, 12}, unit.LeftSide, 0, "Fuel tank"},
		"a reactor":            {Shot{Target: unit.Hover, From: tables.FromLeft, Reactor: true}, houseOn, []int{2, 12}, unit.LeftSide, 0, "12: Engine"},
		"six sides":            {Shot{Target: unit.Tracked, From: tables.FromFront, Superheavy: true, ReachesStructure: true}, houseOn, []int{3, 8}, unit.FrontRightSide, 2, "Crew stunned"},
		"no six-sided VTOL":    {Shot{Target: unit.VTOL, From: tables.FromFront, Superheavy: true}, houseOn, []int{3}, unit.Rotor, 0, ""},
		"a rotor":              {Shot{Target: unit.VTOL, From: tables.FromRear}, houseOn, []int{12, 9}, unit.Rotor, 0, "Flight stabiliser"},
	} {
		p, err := c.shot.Place(c.rules, c.rolls)
		if text := en.T("plain", "Text", p.Steps); err != nil || p.Location != c.where || p.Dice != c.dice || !strings.Contains(text, c.says) {
			t.Errorf("%s: %q on %q, asks for %d dice, %v", name, text, p.Location, p.Dice, err)
		}
	}
	for key, rolls := range map[string][]int{"aids.impossible-roll": {1}, "aids.nothing-to-roll": {7, 7}} {
		if _, err := mech.Place(houseOn, rolls); !errors.Is(err, message.New(key)) {
			t.Errorf("%v: %v, want %s", rolls, err, key)
		}
	}
}

func TestInitiative(t *testing.T) {
	for losses, want := range map[int]string{0: "No bonus yet", 1: "No bonus yet", 4: "+3 on", 5: "+4 on", 11: "roll.", 12: "no longer be lost"} {
		if got := en.Say(Initiative(houseOn, losses)); !strings.Contains(got, want) {
			t.Errorf("after %d losses: %q, want %q", losses, got, want)
		}
	}
	if got := Initiative(byTheBook, 5); got.Key != "aids.initiative.off" {
		t.Errorf("without the house rule: %v", got)
	}
}

func TestCluster(t *testing.T) {
	for size, want := range map[int]string{2: "1 of 2 hits.", 20: "12 of 20 hit.", 35: "The table has no column for size 35."} {
		if got := en.Say(Cluster(size, 7)); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestShotDown(t *testing.T) {
	limits := map[string]int{"engine": 3, "gyro": 2, "cockpit": 1, "pilot": 6, "head": 1, "limbs": 3, "ruling": 1}
	battered := Damage{}
	for _, loss := range tables.ShotDownBy() {
		battered[loss] = limits[loss.ID] - 1
		if got := en.Say(Damage{loss: limits[loss.ID]}.Verdict(houseOn)); !strings.HasPrefix(got, "Shot down: "+en.Say(loss)) {
			t.Errorf("%s: %s", loss.ID, got)
		}
	}
	if got := battered.Verdict(houseOn); got.Key != "aids.shot-down.no" || len(battered) != len(limits) {
		t.Errorf("one short of every limit: %v", got)
	}
}
