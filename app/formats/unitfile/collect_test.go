package unitfile_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func zipped(t testing.TB, files map[string]string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func write(t testing.TB, folder, name, content string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFoldersAndArchives(t *testing.T) {
	folder, mech := t.TempDir(), builtInText(t, "siskin.mtf")
	write(t, folder, "a/SISKIN.MTF.txt", mech)
	write(t, folder, "a/readme.md", "hello")
	write(t, folder, "b.mtf", "junk")
	write(t, folder, "c.zip", zipped(t, map[string]string{
		"__MACOSX/._tank.blk": "\x00\x05", "._tank.blk": "\x00\x05", `units\tank.blk`: builtInText(t, "hedgerow.blk"), "picture.png": "",
		"../up.mtf": builtInText(t, "dunlin.mtf"), "inner.zip": zipped(t, map[string]string{"x.mtf": builtInText(t, "fowler.mtf")}),
	}))
	write(t, folder, "d.zip", "not an archive")
	r := readPaths(folder, filepath.Join(folder, "absent.mtf"))
	var got []string
	for _, f := range r.Found {
		got = append(got, f.Entry.Unit.Chassis)
	}
	for _, s := range r.Skipped {
		got = append(got, filepath.Base(s.File)+" "+s.Reason.Key)
	}
	want := []string{"Siskin", "Dunlin", "Fowler", "Hedgerow Battle Tank", "b.mtf unitfile.no-unit", "d.zip unitfile.broken-archive", "absent.mtf unitfile.not-found"}
	if !slices.Equal(got, want) || r.Ignored != 2 {
		t.Errorf("got %q, and %d ignored", got, r.Ignored)
	}
}

// claiming returns an archive whose entries claim a size that they do not have.
func claiming(t *testing.T, entries int, size uint64) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := range entries {
		if _, err := archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i, ".mtf"), UncompressedSize64: size}); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestLimits(t *testing.T) {
	nested := builtInText(t, "siskin.mtf")
	for _, name := range []string{"x.mtf", "x.zip", "x.zip", "x.zip"} {
		nested = zipped(t, map[string]string{name: nested})
	}
	for _, c := range []struct{ name, content, want string }{
		{"big.mtf", strings.Repeat(" ", unitfile.MaxFileSize+1), "unitfile.too-large"},
		{"bomb.zip", claiming(t, 1, 1<<40), "unitfile.too-large"},
		{"much.zip", claiming(t, 600, unitfile.MaxFileSize), "unitfile.unpacks-too-large"},
		{"many.zip", claiming(t, unitfile.MaxEntries+1, 0), "unitfile.too-many-entries"},
		{"deep.zip", nested, "unitfile.nested-too-deep"},
		{"none.zip", zipped(t, map[string]string{"a.txt": ""}), "unitfile.none-inside"},
	} {
		if r := readPaths(write(t, t.TempDir(), c.name, c.content)); len(r.Found) > 0 || len(r.Skipped) != 1 || r.Skipped[0].Reason.Key != c.want {
			t.Errorf("%s: %d found, %d skipped, want %s", c.name, len(r.Found), len(r.Skipped), c.want)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r, err := unitfile.ReadContext(ctx, []string{write(t, t.TempDir(), "a.mtf", builtInText(t, "siskin.mtf"))}, nil); err == nil || r.Found != nil {
		t.Errorf("%d found, %v", len(r.Found), err)
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(zipped(f, map[string]string{"a.blk": builtInText(f, "haywain.blk"), "b.zip": zipped(f, map[string]string{"c.mtf": "x"})}))
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		if r := readPaths(write(t, folder, "a.zip", content)); len(r.Found)+len(r.Skipped) == 0 {
			t.Fatal("neither read nor skipped")
		}
	})
}

func BenchmarkRead1000UnitFiles(b *testing.B) {
	var paths []string
	for _, format := range []string{"ssw", "blk", "mtf"} {
		found, _ := filepath.Glob(filepath.Join(sharedtest.Path(b, "units", format), "*"))
		paths = append(paths, found...)
	}
	b.ReportAllocs()
	for b.Loop() {
		if r := readPaths(paths[:1000]...); len(r.Found) < 1000 {
			b.Fatalf("only %d units", len(r.Found))
		}
	}
}

// readPaths shows a refusal of the whole import as one skipped file.
func readPaths(paths ...string) unitfile.Result {
	r, err := unitfile.ReadContext(context.Background(), paths, nil)
	if err != nil {
		r.Skipped = []unitfile.Skipped{{File: paths[0], Reason: message.Of(err)}}
	}
	return r
}

func TestUnitsThatAreReadByNameComeBackWhole(t *testing.T) {
	paths := []string{sharedtest.Path(t, "units", "mul"), sharedtest.Path(t, "units", "mtf"), sharedtest.Path(t, "units", "blk")}
	for _, paths := range [][]string{paths, {sharedtest.Path(t, "units", "ssw")}} {
		whole, err := unitfile.ReadContext(t.Context(), paths, nil)
		names, namesErr := unitfile.ReadNames(t.Context(), paths, nil)
		if err = errors.Join(err, namesErr); err != nil || names.Units()[0].Sections != nil {
			t.Fatalf("error %v, or more than names was kept", err)
		}
		whole.Resolve(nil, nil)
		names.Resolve(nil, nil)
		var entries []unit.Entry
		for entry, err := range names.WholeEntries() {
			if entries = append(entries, entry); err != nil {
				t.Fatal(err)
			}
		}
		if len(entries) < 10 || !reflect.DeepEqual(entries, whole.Entries()) || !reflect.DeepEqual(names.Skipped, whole.Skipped) {
			t.Errorf("%v: the %d units differ from the %d that are read whole", paths, len(entries), len(whole.Entries()))
		}
	}
}
