// Runs before the app, in syntax that any television understands. It adds what browsers before
// Chrome 92 lack, and shows the page's notice if the app still cannot run.
// deno-lint-ignore-file no-var
(function () {
  if (!Array.prototype.at) {
    Object.defineProperty(Array.prototype, "at", {
      configurable: true,
      writable: true,
      value: function (index) {
        return this[index < 0 ? this.length + index : index];
      },
    });
  }

  if (!self.document) return; // in a worker

  var notice = document.getElementById("too-old");
  var app = document.getElementById("app");
  function explain() {
    if (!app.firstChild) notice.removeAttribute("hidden");
  }

  // A script that does not parse, or that stops before the first page is drawn, raises this.
  addEventListener("error", explain);
  // Chrome has had all of these since 87, Firefox since 98 and Safari since 15.4.
  var able = self.Intl && Intl.ListFormat && "inset" in app.style && self.HTMLDialogElement;
  if (!able) {
    app.setAttribute("hidden", "");
    explain();
  }
})();
