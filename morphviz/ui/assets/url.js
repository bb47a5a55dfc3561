export default function (component) {
  keepInUrl(component.data.values);
}
