// What has been typed and has not reached Python: it is still in its form, or was sent and never answered.

function unsentFields(stage) {
  const fields = stage.querySelectorAll("form:not([data-live]) :is(input:not([type=file]), textarea)[name]");
  return Array.from(fields, (field) => {
    const ticked = field.matches("[type=radio], [type=checkbox]");
    const { form, value } = field.form.dataset;
    return { field, key: [form, value, field.name, ticked && field.value].join(), holds: ticked ? "checked" : "value" };
  });
}

// Panels may share a name, so each item is written only by the view that has, or had, its field.
function makeUnsent(work, name, stage) {
  const [typed, waiting] = [`${name} unsent`, `${name} unanswered`];
  const former = readFormer(typed);
  let own = [];
  return {
    keep() {
      const changed = unsentFields(stage).filter(({ field, holds }) => field[holds] !== drawnValue(field));
      const items = changed.map(({ field, key, holds }) => [key, JSON.stringify(field[holds])]);
      work.keep(typed, Object.fromEntries([...own.map((key) => [key, null]), ...items]));
      own = items.map(([key]) => key);
    },

    // Fills the fields again, and has `send` send what was never answered, if a form here is the one that sent it.
    restore(send) {
      const kept = work.items(typed);
      for (const { field, key, holds } of unsentFields(stage)) {
        if (key in kept) field[holds] = JSON.parse(kept[key]);
        else if (former && key in former.text) field[holds] = former.text[key];
      }
      if (former) former.forget();
      this.keep();
      const forms = [...stage.querySelectorAll("form")].map(({ dataset }) => [dataset.form, dataset.value].join());
      const sent = Object.values(work.items(waiting)).map((text) => JSON.parse(text));
      for (const { message } of sent.sort((one, other) => one.time - other.time)) {
        if (forms.includes([message.do, message.value].join())) send(message);
      }
    },

    sent: (message) => work.keep(waiting, { [message.id]: JSON.stringify({ message, time: Date.now() }) }),
    answered: (id) => work.keep(waiting, { [id]: null }),
  };
}
