// Package referee is the dialog in which the desk follows a sword fight, die by die.
package referee

import (
	"cmp"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/swordfight"
	"boutdesk/model/tables"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Duel says who fights, in the order of swordfight.A and B.
type Duel struct {
	// Title heads the dialog; without one it is just "Sword fight".
	Title string
	Names [2]string
	// Hits are those that the pilots start with.
	Hits [2]int
}

// Save stores the outcome, with the rolls and whose Edge was spent. There are
// no rolls if the desk entered only the winner. On an error the dialog stays open with every roll.
type Save func(winner swordfight.Side, rolls []swordfight.Roll, edge []swordfight.Side) error

// referee is the state of the dialog. The rules are all in its fight.
type referee struct {
	ctx    *ui.Context
	duel   Duel
	fight  swordfight.Fight
	dialog *ui.Dialog
	board  *board

	// firstDie is 0 until one die of the next roll is typed.
	firstDie int
	// edge is the roll that is being made again, and named the winner that the desk entered outright.
	edge  *swordfight.Call
	named *swordfight.Side
	// spender is whose point pays for edge. The dice wait until the desk has said so.
	spender *swordfight.Side
}

// Show opens the referee. It returns nil, after saying why, if the duel is impossible.
func Show(ctx *ui.Context, duel Duel, save Save) *ui.Dialog {
	fight, err := swordfight.Replay(duel.Hits, nil)
	if !ctx.Dialogs.Check(err) {
		return nil
	}
	r := &referee{ctx: ctx, duel: duel, fight: fight}
	r.board = newBoard(r)
	r.dialog = ctx.Dialogs.Show(&ui.Dialog{
		Title: cmp.Or(duel.Title, ctx.T("referee.title")), Body: r.board.tree, Width: 780, Height: 580, Focus: r.board.prompt,
		OK: ctx.T("referee.save"), OnOK: func() error { return r.save(save) }, OnKey: r.key,
	})
	r.dialog.OKButton.OnRune, r.dialog.CancelButton.OnTapped = r.letter, r.leave
	r.board.show()
	return r.dialog
}

func (r *referee) save(save Save) error {
	if r.named != nil {
		return save(*r.named, nil, nil)
	}
	winner, _ := r.fight.Winner()
	return save(winner, r.fight.Rolls(), r.fight.Edge())
}

func (r *referee) winner() (swordfight.Side, bool) {
	if r.named != nil {
		return *r.named, true
	}
	winner, over := r.fight.Winner()
	return winner, over && r.edge == nil
}

// call is the roll that the next two dice are for.
func (r *referee) call() (swordfight.Call, bool) {
	if r.edge != nil {
		return *r.edge, true
	}
	call, ok := r.fight.Next()
	return call, ok && r.named == nil
}

// do runs one step of the desk, and shows the new state or why there is none.
func (r *referee) do(step func() error) {
	err := step()
	r.board.show()
	if err != nil {
		// In place of the hint, so that no button moves from under the pointer.
		r.board.hint.Set(r.ctx.ErrorText(err), widgets.Bad)
	}
}

func (r *referee) letter(letter rune) bool {
	steps := map[rune]func() error{
		'a': func() error { return r.choose(swordfight.A) },
		'b': func() error { return r.choose(swordfight.B) },
		'e': r.spendEdge,
		'r': r.rollForThem,
	}
	step, ok := steps[unicode.ToLower(letter)]
	if letter >= '0' && letter <= '9' {
		step, ok = func() error { return r.die(int(letter - '0')) }, true
	}
	if ok {
		r.do(step)
	}
	return ok
}

func (r *referee) key(key fyne.KeyName) bool {
	_, decided := r.winner()
	switch {
	case key == fyne.KeyBackspace:
		r.do(r.takeBack)
	case widgets.IsEnter(key) && !decided:
		// Many people press Enter after each roll, so Enter must not close an undecided fight.
	case key == fyne.KeyEscape && r.edge != nil:
		r.edge, r.firstDie = nil, 0
		r.board.show()
	case key == fyne.KeyEscape:
		r.leave()
	default:
		return false
	}
	return true
}

// leave closes the dialog, but asks first if rolls would be lost.
func (r *referee) leave() {
	if len(r.fight.Rolls()) == 0 {
		r.dialog.Close()
		return
	}
	r.ctx.Dialogs.Show(&ui.Dialog{
		Title: r.ctx.T("referee.leave.title"), Body: widgets.NewParagraph(r.ctx.T("referee.leave.text", "Count", len(r.fight.Rolls()))),
		OK: r.ctx.T("referee.leave.discard"), Cancel: r.ctx.T("referee.leave.stay"), Danger: true,
		Then: r.dialog.Close,
	})
}

func (r *referee) asksForSpender() bool { return r.edge != nil && r.spender == nil }

func (r *referee) canRoll() error {
	if _, wanted := r.call(); !wanted {
		return message.New("referee.decided")
	}
	if r.asksForSpender() {
		return message.New("referee.spender-first")
	}
	return nil
}

func (r *referee) die(face int) error {
	if err := r.canRoll(); err != nil {
		return err
	}
	if !tables.IsDie(face) {
		return message.New("referee.no-such-face", "Face", face)
	}
	if r.firstDie == 0 {
		r.firstDie = face
		return nil
	}
	return r.roll(swordfight.Roll{r.firstDie, face})
}

func (r *referee) roll(roll swordfight.Roll) error {
	next, err := r.fight.With(roll)
	if r.edge != nil {
		next, err = r.fight.Reroll(r.edge.Side, *r.spender, roll)
	}
	if err == nil {
		r.fight, r.firstDie, r.edge = next, 0, nil
	}
	return err
}

func (r *referee) rollForThem() error {
	if err := r.canRoll(); err != nil {
		return err
	}
	roll, err := r.ctx.Desk.RollDice()
	if err != nil {
		return err
	}
	return r.roll(roll)
}

// takeBack undoes the last thing that the desk did here.
func (r *referee) takeBack() error {
	switch {
	case r.named != nil:
		r.named = nil
	case r.firstDie != 0:
		r.firstDie = 0
	case r.edge != nil:
		r.edge = nil
	default:
		r.fight = r.fight.TakeBack()
	}
	return nil
}

// spendEdge picks the roll to make again. Pressed again, it goes on to the
// roll that was made together with it, and then lets go.
func (r *referee) spendEdge() error {
	if r.ctx.Event().Settings.Edge == rules.NoEdge {
		return message.New("referee.no-edge")
	}
	var open []swordfight.Call
	for _, side := range []swordfight.Side{swordfight.B, swordfight.A} {
		if call, ok := r.fight.Rerollable(side); ok {
			open = append(open, call)
		}
	}
	switch {
	case len(r.fight.Rolls()) == 0:
		return message.New("referee.no-roll-yet")
	case len(r.fight.Edge()) == len(r.duel.Names):
		return message.New("referee.both-spent")
	case len(open) == 0:
		return message.New("swordfight.edge-stands")
	}
	next := 0
	if r.edge != nil {
		next = slices.Index(open, *r.edge) + 1
	}
	r.edge, r.spender, r.firstDie, r.named = nil, nil, 0, nil
	if next < len(open) {
		r.edge = &open[next]
	}
	return nil
}

// choose names a side: as the one who spends Edge, or else as the winner.
func (r *referee) choose(side swordfight.Side) error {
	if r.edge == nil {
		return r.name(side)
	}
	err := r.fight.CanSpendEdge(side)
	if err == nil {
		r.spender = &side
	}
	return err
}

// name enters the winner of a fight that was held elsewhere.
func (r *referee) name(winner swordfight.Side) error {
	if _, over := r.fight.Winner(); over {
		return message.New("referee.decided")
	}
	r.named, r.edge, r.firstDie = &winner, nil, 0
	return nil
}
