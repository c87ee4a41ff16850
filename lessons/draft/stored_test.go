package draft

import (
	"strings"
	"testing"
)

// An upload with a UTF-8 byte-order mark was stored with whatever bytes followed it.
func TestAStoredPlanWithBadBytesStillLoads(t *testing.T) {
	load := func(accent string) *subject {
		w, err := open(t.Context(), "mine", Files{
			"plans/a/dataset.yaml": []byte("title: A\n"),
			"plans/a/plan.txt":     []byte("Caf" + accent + "\nNo changes. Your infrastructure matches the configuration.\n"),
			"plans/a/change.diff":  []byte("+# Caf" + accent + "\n"),
		})
		if err != nil {
			t.Fatal(err)
		}
		return w.subject("a")
	}
	stored, asRead := load("\xe9"), load("\uFFFD")
	if stored.Diff != asRead.Diff || stored.Digest != asRead.Digest {
		t.Errorf("got %+v, want %+v", stored.Dataset, asRead.Dataset)
	}
}

func TestADiffInAnotherEncodingIsRefusedWithItsCause(t *testing.T) {
	batch := read(t, []File{
		{Name: "a.txt", Data: []byte("No changes. Your infrastructure matches the configuration.\n")},
		{Name: "a.diff", Data: []byte("+a\n+# Caf\xe9\n")},
	})
	if len(batch.Refused) != 1 || !strings.Contains(batch.Refused[0].Cause, "line 2: this line is not UTF-8") {
		t.Errorf("got %+v", batch.Refused)
	}
}
