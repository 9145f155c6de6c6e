package referee

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/swordfight"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Transcript shows the rolls of a fight that was stored, or says that it has none.
func Transcript(ctx ui.Translator, duel Duel, rolls []swordfight.Roll) fyne.CanvasObject {
	fight, err := swordfight.Replay(duel.Hits, rolls)
	if err != nil {
		return widgets.NewBanner(ctx.ErrorText(err), widgets.Bad)
	}
	if _, over := fight.Winner(); !over && len(rolls) == 0 {
		return widgets.NewParagraph(ctx.T("referee.only-winner"))
	}
	list := newTranscript(ctx)
	list.SetRows(transcriptOf(ctx, duel, fight))
	list.LeastRows = min(len(list.Rows()), 14)
	return list
}

func newTranscript(ctx ui.Translator) *widgets.Table[string] {
	list := widgets.NewList(func(line string) string { return line })
	list.Empty = ctx.T("referee.no-rolls")
	return list
}

func transcriptOf(ctx ui.Translator, duel Duel, fight swordfight.Fight) []string {
	return ui.TranslateAll(ctx, fight.Transcript(duel.Names[swordfight.A], duel.Names[swordfight.B]))
}
