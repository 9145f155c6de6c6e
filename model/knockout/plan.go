package knockout

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// MaxPool is the most units in a pool: a folder's sheets are numbered with two digits.
const MaxPool = 90

// Units numbers the pool.
func (p Plan) Units() Force {
	pool := make(Force, len(p.Pool))
	for i, entry := range p.Pool {
		kind := entry.Unit.Descriptor()
		pool[i] = Unit{
			Number: i + 1, Name: entry.Name(), BV: entry.BV(), Tons: entry.Unit.Tons, Points: entry.Points(),
			Mech: kind.Class == unit.Mechs, Vehicle: kind.Class == unit.Vehicles, NoPilot: !kind.Crew.PilotHits, Entry: &p.Pool[i],
		}
	}
	return pool
}

// Check says why players could not choose from this plan.
func (p Plan) Check() error {
	pool := p.Units()
	if len(pool) == 0 {
		return message.New("knockout.error.empty-pool")
	}
	if unknown := pool.WithoutBV(); len(unknown) > 0 {
		return message.New("knockout.error.no-bv", "Units", unknown)
	}
	return p.Specs.Validate(pool)
}

// Plan is a round's pool and specifications: its own, or else those of the round before.
func (b *Bracket) Plan(round Round) Plan {
	if b.CarryLineUps {
		round = b.First
	}
	var nearest Plan
	for _, plan := range b.facts.Plans {
		if plan.From >= round && (nearest.From == 0 || plan.From < nearest.From) {
			nearest = plan
		}
	}
	return nearest
}

// HasOwnPlan tells a round with its own pool and specifications from one that follows the round before.
func (b *Bracket) HasOwnPlan(round Round) bool {
	return round == b.First || b.Plan(round).From == round
}

// SetPool replaces a round's pool. A pool is built up unit by unit, so it need not allow a line-up yet.
func (b *Bracket) SetPool(round Round, pool []unit.Entry) (Facts, error) {
	if len(pool) > MaxPool {
		return Facts{}, message.New("knockout.error.pool-too-large", "Count", len(pool), "Max", MaxPool)
	}
	for _, entry := range pool {
		if err := entry.Crew.Check(); err != nil {
			return Facts{}, err
		}
	}
	return b.setPlan(round, Plan{Pool: pool, Specs: b.Plan(round).Specs})
}

// SetSpecs replaces a round's specifications, unless they allow no line-up.
func (b *Bracket) SetSpecs(round Round, specs Specs) (Facts, error) {
	plan := b.Plan(round)
	if err := specs.Validate(plan.Units()); err != nil {
		return Facts{}, err
	}
	plan.Specs = specs
	return b.setPlan(round, plan)
}

// FollowEarlierPlan gives up a later round's own pool and specifications.
func (b *Bracket) FollowEarlierPlan(round Round) (Facts, error) {
	if round == b.First || !b.HasOwnPlan(round) {
		return Facts{}, message.New("knockout.error.no-own-plan", "Round", round)
	}
	facts := b.draft()
	facts.Plans = slices.DeleteFunc(facts.Plans, func(p Plan) bool { return p.From == round })
	return facts, b.checkNumbers(facts)
}

func (b *Bracket) setPlan(round Round, plan Plan) (Facts, error) {
	if err := b.checkRound(round); err != nil {
		return Facts{}, err
	}
	if b.CarryLineUps && round != b.First {
		return Facts{}, message.New("knockout.error.carried-pool", "Round", b.First)
	}
	facts := b.draft()
	plan.From = round
	if round == b.First {
		plan.From = Last32
	}
	facts.Plans = slices.DeleteFunc(facts.Plans, func(p Plan) bool { return p.From >= round && p.From <= plan.From })
	facts.Plans = append(facts.Plans, plan)
	return facts, b.checkNumbers(facts)
}

// checkNumbers refuses pools in which a number on a typed log would mean another unit.
func (b *Bracket) checkNumbers(next Facts) error {
	after := Bracket{Format: b.Format, facts: next}
	for _, bout := range b.Bouts {
		pool := after.Plan(bout.ID.Round).Units()
		for _, corner := range bout.Corners {
			for _, u := range corner.Force {
				if now, _ := pool.Unit(u.Number); now.Name != u.Name {
					return message.New("knockout.error.unit-picked", "Unit", u, "Player", corner.Name, "Round", bout.ID.Round)
				}
			}
		}
	}
	return nil
}

func (b *Bracket) checkRound(round Round) error {
	if !slices.Contains(b.Rounds(), round) {
		return message.New("knockout.error.no-such-round")
	}
	return nil
}

// draft copies the facts, for a change that must leave the bracket's own alone.
func (b *Bracket) draft() Facts {
	f := b.facts
	return Facts{
		slices.Clone(f.Plans), slices.Clone(f.MoveUps), slices.Clone(f.Signals),
		slices.Clone(f.Logs), slices.Clone(f.Exits), slices.Clone(f.Results),
	}
}
