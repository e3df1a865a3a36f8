// Ends the module: `connect` for our own hosts, and the default export for anywidget.

// anywidget 0.11 drops every message to a widget whose script took over 2 s to load, as it may when a slow
// computer runs all cells. By now the script has loaded, so messages can go straight to ipywidgets' handler.
// This is our one use of a private name in Jupyter's front end. tests/browser/test_lab.py fails if it changes.
function hearHoweverLate(model) {
  const wrapped = model.set({}); // Backbone returns the model itself
  const ipywidgets = Object.getPrototypeOf(wrapped.constructor.prototype);
  wrapped.comm?.on_msg((message) => ipywidgets._handle_comm_msg.call(wrapped, message));
}

export { connect };

export default () => {
  let panel;
  return {
    initialize({ model }) {
      if (model.widget_manager) hearHoweverLate(model);
      panel = connect((message, buffers) => model.send(message, undefined, buffers));
      model.on("msg:custom", panel.receive);
      return panel.close;
    },
    render: ({ el }) => panel.show(el),
  };
};
