package knockout

import (
	"boutdesk/model/message"
	"boutdesk/model/rules"
)

// Verdict is who won a bout and why, or else what must be known to say so.
type Verdict struct {
	// Step is the row of the verdict table, from 1 to 6; it is 0 where the table played no part.
	Step   int
	Basis  Basis
	Winner Side
	// Need is empty once the bout is decided, even if nobody won it.
	Need Need
	// Figures are A's and B's that decided: kills, BV shot down, points lost or pilot hits.
	Figures [2]int
	// Score is what the figures count under a pack.
	Score rules.Column
	// Kills are what the bracket shows if HasScore is set. Under a pack, that is its main score.
	Kills    [2]int
	HasScore bool
	// Ground is why the loser of a walkover is out.
	Ground Ground
	// Reason is the desk's, for overruling.
	Reason string
	// Warn says that the winner has nothing left on the field.
	Warn bool
}

// Basis is how a bout was decided.
type Basis string

// The ways to decide a bout.
const (
	Bye              Basis = "bye"
	NoPlayers        Basis = "no-players"
	Walkover         Basis = "walkover"
	BothOut          Basis = "both-out"
	Surrender        Basis = "surrender"
	MutualSwordFight Basis = "mutual-sword-fight"
	DeadPilot        Basis = "dead-pilot"
	MoreKills        Basis = "kills"
	WipedOut         Basis = "wiped-out"
	MoreBV           Basis = "bv"
	LessDamage       Basis = "damage"
	LevelSwordFight  Basis = "level-sword-fight"
	Entered          Basis = "entered"
	Overruled        Basis = "overruled"
	ByScore          Basis = "score"
	BySeed           Basis = "seed"
	ChosenAfterDraw  Basis = "chosen"
)

// Need is what an open bout waits for.
type Need string

// What a verdict can wait for.
const (
	NeedPlayers    Need = "players"
	NeedResult     Need = "result"
	NeedSameTurn   Need = "same-turn"
	NeedPilotHits  Need = "pilot-hits"
	NeedPointsLost Need = "points-lost"
	NeedSwordFight Need = "sword-fight"
	NeedChoice     Need = "choice"
)

// Decided reports whether the bout is over.
func (v Verdict) Decided() bool { return v.Need == "" }

// BySwordFight reports whether a sword fight decided the bout or is owed. Figures are its starting hits.
func (v Verdict) BySwordFight() bool {
	return v.Basis == MutualSwordFight || v.Basis == LevelSwordFight
}

// Explain is the verdict as one sentence with its figures, given the players' names.
func (v Verdict) Explain(names [2]string) message.Message {
	if !v.Decided() {
		return v.words("knockout.need."+string(v.Need), names)
	}
	return v.words("knockout.verdict."+string(v.Basis), names)
}

// Brief is the verdict in a few words, for where the bracket has no room for the sentence.
func (v Verdict) Brief() message.Message {
	if !v.Decided() {
		return v.words("knockout.brief-need."+string(v.Need), [2]string{})
	}
	return v.words("knockout.brief."+string(v.Basis), [2]string{})
}

// words puts the winner's name and figures first, or A's while there is no winner.
func (v Verdict) words(key string, names [2]string) message.Message {
	first := v.Winner.Index()
	pairs := []any{
		"First", names[first], "Second", names[1-first],
		"For", v.Figures[first], "Against", v.Figures[1-first],
		"Kills", v.Kills[first], "Reason", v.Reason,
	}
	if v.Score.Score.ID != "" {
		pairs = append(pairs, "Score", v.Score)
	}
	if v.Ground != "" {
		pairs = append(pairs, "Out", v.Ground.Outcome())
	}
	return message.New(key, pairs...)
}

// Outcome says what the ground means for the player: "excluded (line-up log handed in late)".
func (g Ground) Outcome() message.Message {
	if g.Excludes() {
		return message.New("knockout.excluded", "Ground", g)
	}
	return message.New("knockout.absent")
}
