// The address holds what is on show: #explore?line=3+5+11.

export type Settings = Record<string, string | undefined>;

export interface View {
  element: HTMLElement;
  open(settings: Settings): void;
}

export function linkTo(view: string, settings: Record<string, string>): string {
  const given = Object.entries(settings).filter(([, value]) => value !== "");
  return `#${view}?${new URLSearchParams(given).toString()}`;
}

/** Updates the address without opening the view again. */
export function remember(view: string, settings: Record<string, string>): void {
  if (readLink().view === view) history.replaceState(null, "", linkTo(view, settings));
}

export function readLink(): { view: string; settings: Settings } {
  const [, view = "", query] = /^#([^?]*)\??(.*)/s.exec(location.hash) ?? [];
  return { view: view || "play", settings: Object.fromEntries(new URLSearchParams(query)) };
}
