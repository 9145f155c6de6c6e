package forcerule

import (
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Key names one condition of a filter, as a pack file does.
type Key string

// Message names what the key is about.
func (k Key) Message() message.Message { return message.New("forcerule.key." + string(k)) }

// Keys lists the conditions that a filter can have.
func Keys() []Key {
	return []Key{
		"type", "tech_base", "rules_level", "weight_class", "skills", "has", "lacks", "among", "not_among",
		"tons", "bv", "year", "walk", "jump", "gunnery", "piloting", "skill_gap",
	}
}

// IsRange tells a key with a least and a greatest figure from one with words.
func (k Key) IsRange() bool { return new(Filter).ranges()[k] != nil }

// Choices lists the words of a key that has a fixed set of them.
func (k Key) Choices() []Word {
	if _, choices := Word("").isKnownAs(string(k)); k != "skills" {
		return xslices.Map(choices, func(choice string) Word { return Word(choice) })
	}
	return nil
}

// Name translates one of a key's words.
func (k Key) Name(w Word) message.Message { return w.wordedAs(string(k)) }

// Same reports whether two of a key's words mean the same.
func (k Key) Same(a, b Word) bool { return k.Name(a).Error() == k.Name(b).Error() }

// Criterion is one condition of a filter, for editing it.
type Criterion struct {
	Key   Key
	Words []Word
	Range Range
}

// Message words the condition.
func (c Criterion) Message() message.Message { return FilterOf([]Criterion{c}).Message() }

// Check says what is wrong with the condition.
func (c Criterion) Check() error {
	var checker message.Checker
	filter := FilterOf([]Criterion{c})
	checker.Require(!filter.IsEmpty(), string(c.Key), message.New("check.missing"))
	filter.check(&checker, "")
	return checker.Err
}

// Criteria takes a filter apart.
func (f Filter) Criteria() []Criterion {
	return xslices.Map(f.conditions(), func(c condition) Criterion { return Criterion{Key(c.key), c.words, c.span} })
}

// FilterOf puts a filter together. Of two conditions with one key, the later counts.
func FilterOf(criteria []Criterion) (f Filter) {
	for _, c := range criteria {
		if span := f.ranges()[c.Key]; span != nil {
			*span = c.Range
		} else if words := f.lists()[c.Key]; words != nil {
			*words = c.Words
		}
	}
	return f
}

func (f *Filter) lists() map[Key]*[]Word {
	return map[Key]*[]Word{
		"type": &f.Type, "tech_base": &f.TechBase, "rules_level": &f.RulesLevel, "weight_class": &f.WeightClass, "skills": &f.Skills,
		"has": &f.Has, "lacks": &f.Lacks, "among": &f.Among, "not_among": &f.NotAmong,
	}
}

func (f *Filter) ranges() map[Key]*Range {
	return map[Key]*Range{
		"tons": &f.Tons, "bv": &f.BV, "year": &f.Year, "walk": &f.Walk, "jump": &f.Jump, "gunnery": &f.Gunnery, "piloting": &f.Piloting, "skill_gap": &f.SkillGap,
	}
}
