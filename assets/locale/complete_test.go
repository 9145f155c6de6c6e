package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var placeholder = regexp.MustCompile(`\{\{[^}]*?\.(\w+)[^}]*\}\}`)

func placeholders(f forms) []string {
	var names []string
	for _, match := range placeholder.FindAllStringSubmatch(f.one+f.other, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestLanguagesHaveTheSameKeysAndPlaceholders(t *testing.T) {
	english := catalogue(English)
	for _, l := range Languages()[1:] {
		other := catalogue(l)
		for key, text := range english {
			if translated, ok := other[key]; !ok {
				t.Errorf("%q is missing in %s", key, l)
			} else if !slices.Equal(placeholders(text), placeholders(translated)) {
				t.Errorf("%q has placeholders %v, but %v in %s", key, placeholders(text), placeholders(translated), l)
			}
		}
		for key := range other {
			if _, ok := english[key]; !ok {
				t.Errorf("%q of %s is missing in English", key, l)
			}
		}
	}
}

func TestSourceAndTranslationsAgree(t *testing.T) {
	texts := catalogue(English)
	literals := map[string]bool{}
	errorKeys, declarations := errorValues(t)
	inspectSource(t, func(where token.Position, node ast.Node) {
		if s, ok := stringLiteral(node); ok {
			literals[s] = true
		}
		key, given, ok := translationCall(node, errorKeys)
		if !ok || declarations[where] && texts[key] != (forms{}) {
			return
		}
		text, known := texts[key]
		if !known {
			t.Errorf("%s: %q has no translation", where, key)
		}
		for _, name := range placeholders(text) {
			if !slices.Contains(given, name) && !node.(*ast.CallExpr).Ellipsis.IsValid() {
				t.Errorf("%s: %q needs a value for %s", where, key, name)
			}
		}
	})
	for key := range texts {
		if !isUsed(key, literals) {
			t.Errorf("%q is translated but never used", key)
		}
	}
}

// isUsed accepts the key itself, or a start of it that ends in a dot: "location." + name.
func isUsed(key string, literals map[string]bool) bool {
	for i, c := range key {
		if c == '.' && literals[key[:i+1]] {
			return true
		}
	}
	return literals[key]
}

func inspectSource(t *testing.T, visit func(token.Position, ast.Node)) {
	t.Helper()
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			visit(files.Position(node.Pos()), node)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// errorValues finds each var ErrName = message.New("key"), which gets its placeholders
// from With. It returns the keys by name, and where they are declared.
func errorValues(t *testing.T) (keys map[string][]string, declarations map[token.Position]bool) {
	t.Helper()
	keys, declarations = map[string][]string{}, map[token.Position]bool{}
	declared := ""
	inspectSource(t, func(where token.Position, node ast.Node) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 && strings.HasPrefix(strings.ToLower(spec.Names[0].Name), "err") {
			if _, _, ok := translationCall(spec.Values[0], nil); ok {
				declared = spec.Names[0].Name
			}
		} else if key, _, ok := translationCall(node, nil); ok && declared != "" {
			keys[declared], declarations[where], declared = append(keys[declared], key), true, ""
		}
	})
	return keys, declarations
}

// translationCall matches message.New("key", ...), anything.T("key", ...) and
// ErrName.With(...), the last unless two packages use that name.
func translationCall(node ast.Node, errorKeys map[string][]string) (key string, given []string, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", nil, false
	}
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return "", nil, false
	}
	receiver, _ := function.X.(*ast.Ident)
	if qualified, ok := function.X.(*ast.SelectorExpr); ok && function.Sel.Name == "With" {
		receiver = qualified.Sel
	}
	if function.Sel.Name == "With" && receiver != nil && len(errorKeys[receiver.Name]) == 1 {
		return errorKeys[receiver.Name][0], placeholderNames(call.Args), true
	}
	isNew := function.Sel.Name == "New" && receiver != nil && receiver.Name == "message"
	if !isNew && function.Sel.Name != "T" {
		return "", nil, false
	}
	key, ok = stringLiteral(call.Args[0])
	return key, placeholderNames(call.Args[1:]), ok
}

func placeholderNames(pairs []ast.Expr) (names []string) {
	for i := 0; i < len(pairs); i += 2 {
		name, _ := stringLiteral(pairs[i])
		names = append(names, name)
	}
	return names
}

func stringLiteral(node ast.Node) (string, bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	s, err := strconv.Unquote(literal.Value)
	return s, err == nil
}
