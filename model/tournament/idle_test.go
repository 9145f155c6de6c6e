package tournament

import (
	"slices"
	"testing"
)

func idlePlayers(e *Event, bout int) (n int) {
	for _, p := range e.Bout(bout) {
		if idleIn(e, p) != 0 {
			n++
		}
	}
	return n
}

func TestAWithdrawalInAnOddFieldLeavesNobodyIdle(t *testing.T) {
	e := drawn(t, 9)
	first := e.Bout(1)
	change(t, e, FieldChange{Kind: Withdrawal, Player: 1, Bout: 2, PairIdle: true})
	if !slices.Equal(e.Bout(1), first) {
		t.Errorf("bout 1 became %v", e.Bout(1))
	}
	for bout := 2; bout <= 4; bout++ {
		if n := idlePlayers(e, bout); n != 0 {
			t.Errorf("%d players are idle in bout %d: %v", n, bout, e.Bout(bout))
		}
	}
	succeeds(t, e.CheckConsistency())

	change(t, e, FieldChange{Kind: Reinstatement, Player: 1})
	for bout := 2; bout <= 4; bout++ {
		if _, seated := e.PairingOf(bout, 1); !seated {
			t.Errorf("the player who came back has no seat in bout %d", bout)
		}
	}
	succeeds(t, e.CheckConsistency())
}

func TestASecondWithdrawalPairsTheTwoWalkovers(t *testing.T) {
	e := drawn(t, 10)
	change(t, e, FieldChange{Kind: Withdrawal, Player: 1, Bout: 2, PairIdle: true})
	if n := idlePlayers(e, 3); n != 1 {
		t.Fatalf("%d players are idle after one withdrawal from an even field", n)
	}
	change(t, e, FieldChange{Kind: Withdrawal, Player: 2, Bout: 3, PairIdle: true})
	if n := idlePlayers(e, 3) + idlePlayers(e, 4); n != 0 {
		t.Errorf("%d are idle in %v and %v", n, e.Bout(3), e.Bout(4))
	}
	succeeds(t, e.CheckConsistency())
}

func TestAWithdrawalIsProposedForTheNextUnplayedBout(t *testing.T) {
	e := drawn(t, 8)
	e.Hall.LastBout = 2
	if got := e.SuggestedBout(Withdrawal, 1); got != 3 {
		t.Errorf("after two bouts by the clock, bout %d is proposed", got)
	}
	e.Hall.LastBout = 0
	other := e.Bout(1)[slices.IndexFunc(e.Bout(1), func(p Pairing) bool { return !p.Has(1) })]
	succeeds(t, e.Record(SheetLine{Bout: 1, Player: other.A}))
	if got := e.SuggestedBout(Withdrawal, 1); got != 2 {
		t.Errorf("after a result of bout 1, bout %d is proposed", got)
	}
}
