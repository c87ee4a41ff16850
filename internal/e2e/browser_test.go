package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/planschool/planschool/internal/need"
)

// patience is how long a page gets to reach a state, on a machine that may be busy.
const patience = time.Minute

// browser is one person's Chromium. Selectors are CSS.
type browser struct {
	t          *testing.T
	ctx        context.Context
	base       string
	javaScript bool
}

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{os.Getenv("PLANSCHOOL_TEST_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	need.Missing(t, "browser tests need chromium on the PATH, or PLANSCHOOL_TEST_CHROMIUM")
	return ""
}

// openBrowser starts Chromium. A script error or a breach of the content security policy fails the test.
func openBrowser(t *testing.T, s *server, javaScript bool) *browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	console, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range console {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" {
				t.Errorf("the browser's console: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		stop()
		stopAllocator()
		<-drained
	})

	b := &browser{t: t, ctx: ctx, base: s.url, javaScript: javaScript}
	_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !javaScript})
	b.must(err)
	b.resize(1280, 900)
	return b
}

func (b *browser) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	b.must(chromedp.Do(ctx, steps...))
}

// eval runs an expression, even where the page's own scripts are off. Each %s is an argument as JSON.
func eval[T any](b *browser, expression string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script(expression, args), chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

func script(expression string, args []any) string {
	for i, arg := range args {
		encoded, _ := json.Marshal(arg)
		args[i] = string(encoded)
	}
	return fmt.Sprintf(expression, args...)
}

// await polls until a condition holds, through any navigation.
func (b *browser) await(condition string, args ...any) {
	b.t.Helper()
	condition = script(condition, args)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && !!(`+condition+`)`)); holds {
			return
		}
	}
	b.screenshot("failure")
	b.t.Fatalf("never came true: %s", condition)
}

// see waits for an element that holds this text.
func (b *browser) see(selector, text string) {
	b.t.Helper()
	b.await(`[...document.querySelectorAll(%s)].some(e => e.innerText.includes(%s))`, selector, text)
}

func (b *browser) visit(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.base + path))
}

func (b *browser) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.await(`document.querySelector(%s)`, selector)
	point := eval[[2]float64](b, `(e => {
		e.scrollIntoView({block: "center"});
		const box = e.getClientRects()[0];
		return [box.left + Math.min(box.width / 2, 40), box.top + box.height / 2];
	})(document.querySelector(%s))`, selector)
	b.do(chromedp.MouseClickXY(point[0], point[1]))
}

// fill replaces a field's text, as pasting would.
func (b *browser) fill(selector, text string) {
	b.t.Helper()
	b.await(`document.querySelector(%s)`, selector)
	eval[bool](b, `(e => { e.focus(); e.value = %s; return e.dispatchEvent(new Event("input", {bubbles: true})) })(document.querySelector(%s))`,
		text, selector)
}

func (b *browser) value(selector string) string {
	b.t.Helper()
	return eval[string](b, `document.querySelector(%s).value`, selector)
}

func (b *browser) resize(width, height int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height))
}

func (b *browser) colourScheme(scheme string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	b.must(err)
}

// screenshot saves what is on screen, if PLANSCHOOL_TEST_SCREENSHOTS names a folder.
func (b *browser) screenshot(name string) {
	b.t.Helper()
	if dir := os.Getenv("PLANSCHOOL_TEST_SCREENSHOTS"); dir != "" {
		image, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.must(err)
		b.must(os.MkdirAll(dir, 0o755))
		b.must(os.WriteFile(filepath.Join(dir, name+".png"), image, 0o644))
	}
}

// audit runs axe-core on the page, wide and light, then narrow and dark, and
// checks that it never scrolls sideways. It takes a screenshot of each.
func (b *browser) audit(name string) {
	b.t.Helper()
	axe, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
	if err != nil {
		need.Missing(b.t, "accessibility tests need axe-core: run npm ci")
	}
	b.await("true")
	eval[bool](b, `(0, eval)(%s), true`, string(axe))
	for _, view := range []struct {
		name, scheme  string
		width, height int64
	}{{"phone", "dark", 375, 812}, {"wide", "light", 1280, 900}} {
		b.resize(view.width, view.height)
		b.colourScheme(view.scheme)
		eval[bool](b, `document.getAnimations().forEach(a => a.finish()), true`)
		b.screenshot(name + "-" + view.name)
		violations := eval[[]string](b, `axe.run({resultTypes: ["violations"], preload: false}).then(r => r.violations.map(
			v => v.id + ": " + v.nodes.slice(0, 3).map(n => n.html.slice(0, 160) + " " + n.failureSummary).join("\n")))`)
		if len(violations) > 0 {
			b.t.Errorf("%s, %s: axe-core found:\n%s", name, view.name, strings.Join(violations, "\n"))
		}
		if width := eval[int64](b, `document.documentElement.scrollWidth`); width > view.width {
			b.t.Errorf("%s, %s: the page is %d px wide on a screen of %d", name, view.name, width, view.width)
		}
	}
}
