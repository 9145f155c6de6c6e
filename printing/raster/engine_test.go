package raster

import (
	"os"
	"testing"
)

func TestAPortableCopyKeepsItsCacheToItself(t *testing.T) {
	users, own := t.TempDir(), t.TempDir()
	t.Setenv("XDG_CACHE_HOME", users)
	SetCacheFolder(own)
	defer SetCacheFolder("")
	if _, err := compilationCache(); err != nil {
		t.Fatal(err)
	}
	kept, _ := os.ReadDir(own)
	if left, _ := os.ReadDir(users); len(kept) != 1 || len(left) != 0 {
		t.Errorf("kept %v, left behind %v", kept, left)
	}
}
