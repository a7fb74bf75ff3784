const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 13l5 5 9-11",
  menu: "M4 6h16M4 12h16M4 18h16",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  sound: "M4 9v6h4l5 4V5L8 9zM17 9q2 3 0 6M20 6q4 6 0 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  pause: "M8 5v14M16 5v14",
  play: "M7 5v14l12-7z",
  skip: "M4 6v12l8-6zM13 6v12l8-6z",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 15v5M8 20h8",
  slip: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9 8h6M9 12h6",
  spur: "M2 6h4a6 6 0 0 1 0 12H2M12 12h11M18 7v10M14.5 8.5l7 7M21.5 8.5l-7 7",
  ticket: "M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM9 9v.01M9 12v.01M9 15v.01",
  deal: "M4 8h15l-4-4M20 16H5l4 4",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01",
  bank: "M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18",
  phone: "M7 3h10v18H7zM11 18h2",
  screen: "M3 5h18v11H3zM9 20h6M12 16v4",
  bot: "M5 8h14v11H5zM12 8V4M9 13h.01M15 13h.01M2 12v3M22 12v3",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  crop: "M7 2v15h15M2 7h15v15",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  power: "M12 3v9M7 6a8 8 0 1 0 10 0",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  offline: "M3 3l18 18M3 10q3-3 6-3.5M14 6.5q4 .5 7 3.5M7 14q2-2 4-2M12 19h.01",
  zoom: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  hand: "M7 13V6M11 11V4M15 11V5M19 8v7q0 6-7 6-4 0-8-8",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
  camera: "M3 7h12v11H3zM15 11l6-3v9l-6-3",
  board: "M9 5h6a7 7 0 0 1 0 14H9A7 7 0 0 1 9 5zM9 10h6a2 2 0 0 1 0 4H9a2 2 0 0 1 0-4zM12 14v5",
  fullscreen: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5M4 4l5 5M20 4l-5 5M4 20l5-5M20 20l-5-5",
  shrink: "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5",
  megaphone: "M3 9v6h5l10 5V4L8 9zM7 15l1 6h3l-1-5M21 10v4",
  help: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 4 2Q12 12.5 12 13.5M12 17h.01",
  people: "M9 4a4 4 0 1 0 .01 0M2 20q1-5 7-5t7 5M16 4.5q4 3.5 0 7M19 15.5q2.5 1 3 4.5",
  shoe: "M7 20q-4-5-3-9a8 8 0 0 1 16 0q1 4-3 9M4 20h5M15 20h5",
  horn: "M12 21q-6 0-6-7V5M18 8v6q0 7-6 7M10 12v2M14 12v2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
