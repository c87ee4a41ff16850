package draft

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
)

// upload makes JSON plans of about 2 KB a resource, whose names no other round has. With
// secrets, each resource has a password, and one of each file's stands unmarked in the next.
func upload(round, files, resources int, secrets bool) (brought []File) {
	for file := range files {
		entries := make([]string, resources)
		for i := range entries {
			var values strings.Builder
			for setting := range 28 {
				fmt.Fprintf(&values, `"setting_%02d":"value %d of %d",`, setting, round, i)
			}
			if secrets {
				fmt.Fprintf(&values, `"password":"Planted-%d-%d-Zq","note":"was Planted-%d-0-Zq",`, file, i, (file+1)%files)
			}
			entries[i] = fmt.Sprintf(`{"address":"aws_sqs_queue.q%d[%d]","change":{"actions":["update"],"before":{%[3]s"tags":{}},"after":{%[3]s"tags":{"team":"a"}}}}`,
				file, i, &values)
		}
		data := `{"format_version":"1.2","resource_changes":[` + strings.Join(entries, ",") + `]}`
		brought = append(brought, File{Name: fmt.Sprintf("pr-%d.json", file+1), Data: []byte(data)})
	}
	return brought
}

func TestEachFileLosesTheSecretsOfEveryOther(t *testing.T) {
	files := upload(0, 9, 2, true)
	files[0].Description = "Planted-8-1-Zq, and Planted-3-1-Zq"
	files = append(files, File{Name: "pr-2.diff", Data: []byte("--- a/a.tf\n+++ b/a.tf\n@@ -1 +1 @@\n+# Planted-5-1-Zq Planted-7-1-Zq\n")})
	for _, p := range plansOf(t, files...) {
		if all := string(p.JSON) + p.Description + p.Diff; strings.Contains(all, "Planted") {
			t.Errorf("%s keeps a secret: %s", p.Name, all)
		}
	}
}

// endsAtCheck is a context that ends when it has been asked a number of times.
type endsAtCheck struct {
	context.Context
	check func()
}

func (c endsAtCheck) Err() error {
	c.check()
	return c.Context.Err()
}

// eachEnding runs work with a context that ends later each time, until the work is done first.
func eachEnding(t *testing.T, work func(context.Context) error) {
	t.Helper()
	for last := int64(1); ; last += 1 + last/4 {
		ctx, cancel := context.WithCancel(t.Context())
		var checks atomic.Int64
		err := work(endsAtCheck{ctx, func() {
			if checks.Add(1) == last {
				cancel()
			}
		}})
		if cancel(); checks.Load() < last && err == nil && last > 1 {
			return
		} else if !errors.Is(err, context.Canceled) {
			t.Fatalf("with a context that ends at check %d, got %v", last, err)
		}
	}
}

func TestDraftingStopsWheneverItsContextEnds(t *testing.T) {
	files := upload(1, 3, 2, true)
	var batch *Batch
	eachEnding(t, func(ctx context.Context) (err error) {
		batch, err = Read(ctx, nil, files, nil)
		return err
	})
	if got := batch.Mask("was Planted-1-1-Zq"); !strings.HasPrefix(got, "was REDACTED-") || bytes.Contains(batch.Plans[0].JSON, []byte("Planted")) {
		t.Errorf("once its context has ended, a finished batch masks to %q and holds %s", got, batch.Plans[0].JSON)
	}
	eachEnding(t, func(ctx context.Context) error {
		_, err := New(ctx, "ours", "Ours", batch.Plans)
		return err
	})
}
