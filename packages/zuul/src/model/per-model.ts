import type { Model } from "./model.js";

/** A function that works something out once for each model, and keeps it as long as the model. */
export function perModel<Value>(derive: (model: Model) => Value): (model: Model) => Value {
  const values = new WeakMap<Model, Value>();
  return (model) => {
    let value = values.get(model);
    if (value === undefined) values.set(model, (value = derive(model)));
    return value;
  };
}
