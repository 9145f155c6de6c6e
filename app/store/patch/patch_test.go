package patch

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
)

type inner struct {
	Name string `json:"name"`
}

// optional is left out by JSON while it has no Text, whatever else it has.
type optional struct {
	Text string `json:"text"`
	Rest int    `json:"rest"`
}

func (o optional) IsZero() bool { return o.Text == "" }

type sample struct {
	inner
	When     time.Time      `json:"when,omitzero"`
	Numbers  []int          `json:"numbers"`
	Children []sample       `json:"children,omitempty"`
	Pair     [2][]int       `json:"pair"`
	Pointer  *int           `json:"pointer,omitempty"`
	ByName   map[string]int `json:"by_name,omitempty"`
	Optional optional       `json:"optional,omitzero"`
}

func randomSample(rng *rand.Rand, depth int) sample {
	numbers := func() []int { return []int{rng.IntN(2), rng.IntN(2), rng.IntN(2)}[:rng.IntN(4)] }
	text := func() string { return []string{"", "a", "\xff", "<ü>"}[rng.IntN(4)] }
	s := sample{inner: inner{text()}, Numbers: numbers(), Pair: [2][]int{numbers()}, Optional: optional{text(), rng.IntN(2)}}
	if rng.IntN(2) == 0 {
		s.When, s.Pointer, s.ByName = time.Now(), new(rng.IntN(2)), map[string]int{"n": rng.IntN(2)}
	}
	for range rng.IntN(depth + 1) {
		s.Children = append(s.Children, randomSample(rng, depth-1))
	}
	return s
}

func reread(t *testing.T, s sample) *sample {
	t.Helper()
	data, err := json.Marshal(s)
	var read sample
	if err = errors.Join(err, json.Unmarshal(data, &read)); err != nil {
		t.Fatal(err)
	}
	return Clone(&read)
}

func TestAPatchLeadsToWhatAReadingWouldGiveAndBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		before, after := reread(t, randomSample(rng, 3)), randomSample(rng, 3)
		p, err := Between(before, &after)
		target := Clone(before)
		if err = errors.Join(err, Apply(target, p)); err != nil || !reflect.DeepEqual(target, reread(t, after)) {
			t.Fatalf("forwards: %v\n%+v\n%+v", err, target, after)
		}
		if again, _ := Between(target, &after); len(again) > 0 {
			t.Fatalf("the same change counts twice at %s", again[0].Path)
		}
		if err := Apply(target, p.Reversed()); err != nil || !reflect.DeepEqual(target, before) {
			t.Fatalf("backwards: %v\n%+v\n%+v", err, target, before)
		}
	}
}

func TestAPatchHoldsOnlyWhatChanged(t *testing.T) {
	before := &sample{Numbers: []int{1, 2, 3, 4}, Children: []sample{{}, {inner: inner{"old"}}}}
	after := Clone(before)
	after.Numbers, after.Children[1].Name = []int{1, 2, 9, 3, 4}, "new"
	p, _ := Between(before, after)
	const want = `[{"path":"/numbers","at":2,"before":null,"after":[9]},{"path":"/children/1/name","before":"old","after":"new"}]`
	if got, _ := json.Marshal(p); string(got) != want {
		t.Errorf("got %s", got)
	}
	if err := Apply(after, p); !errors.Is(err, ErrMismatch) {
		t.Errorf("applied to the wrong value: %v", err)
	}
}

func FuzzApply(f *testing.F) {
	f.Add(`[{"path":"/numbers","at":1,"before":[2],"after":[7,8]},{"path":"/children/0/name","before":"","after":"x"}]`)
	f.Add(`[{"path":"/name","at":-1,"before":"","after":""},{"path":"","before":{},"after":null}]`)
	f.Fuzz(func(t *testing.T, text string) {
		var p Patch
		start := &sample{Numbers: []int{1, 2}, Children: []sample{{}}}
		target := Clone(start)
		if json.Unmarshal([]byte(text), &p) != nil || Apply(target, p) != nil {
			return
		}
		if err := Apply(target, p.Reversed()); err != nil {
			t.Errorf("what was applied cannot be taken back: %v", err)
		}
	})
}

func TestADraftSharesWhatIsTaggedUntilItIsPatched(t *testing.T) {
	type design struct {
		Parts [][]int `json:"parts" patch:"shared"`
		Crew  []int   `json:"crew"`
	}
	original := &design{[][]int{{1, 2}, {3}}, []int{4}}
	draft := Draft(original)
	if &draft.Parts[0] != &original.Parts[0] || &draft.Crew[0] == &original.Crew[0] {
		t.Fatal("the wrong fields are shared")
	}
	changes, err := Between(original, &design{[][]int{{1, 5}, {3}}, []int{4}})
	if err = errors.Join(err, Apply(draft, changes)); err != nil || draft.Parts[0][1] != 5 || original.Parts[0][1] != 2 {
		t.Errorf("the draft has %v and the original %v: %v", draft.Parts, original.Parts, err)
	}
}
