#pragma once

namespace gwimun::balance {

/// The report's CSS, in the colours of ui/theme.hpp. A colour is a class, which shapes take as `currentColor`.
inline constexpr const char* report_style = R"css(
:root { color-scheme: dark; --night: #0c0a12; --panel: #16131e; --rule: #2c2738; --bone: #f2e9d4; --ash: #a8a2a0;
  --gold: #f2c25c; --jade: #5fd8ae; --blood: #ff6a5c; --blue: #86b4f0;
  --serif: "NanumMyeongjo", "Nanum Myeongjo", "Noto Serif KR", Georgia, serif }
* { box-sizing: border-box }
body { margin: 0; background: var(--night); color: var(--bone); word-break: keep-all; print-color-adjust: exact;
  font: 15px/1.5 system-ui, "NanumBarunGothic", "Malgun Gothic", sans-serif; font-variant-numeric: tabular-nums }
header > div, nav > div, main, footer { max-width: 1180px; margin: auto; padding: 0 24px }
header { background: radial-gradient(70% 150% at 78% 0, #4a1616, #1b0f19 55%, var(--night)) }
header > div { display: flex; flex-wrap: wrap; gap: 16px 36px; align-items: center; padding-block: 36px 30px }
header .name { flex: 1 1 380px; min-width: 0 }
header img { height: 150px; filter: drop-shadow(0 8px 14px #000) }
h1, h2, h3, .seal, .tile b { font-family: var(--serif); font-weight: 800 }
h1 { margin: 0 0 12px; font-size: 46px; line-height: 1.2 }
h2 { margin: 52px 0 6px; padding-left: 12px; border-left: 4px solid #a3231b; font-size: 26px; line-height: 1.2 }
h3 { margin: 32px 0 4px; font-size: 20px }
.over { margin: 0; color: var(--gold); font-size: 13px; letter-spacing: .16em; text-transform: uppercase }
.chips { display: flex; flex-wrap: wrap; gap: 6px; margin: 0 }
.chips > * { padding: 2px 11px; border: 1px solid #ffffff26; border-radius: 14px; font-size: 13px; line-height: 20px;
  overflow-wrap: anywhere }
.seal { padding: 12px 20px; border: 5px double; border-radius: 8px; rotate: -4deg; text-align: center }
.seal b { display: block; font-size: 38px; line-height: 1.15 }
nav { position: sticky; top: 0; z-index: 1; border-block: 1px solid var(--rule); background: #0c0a12f0 }
nav > div { display: flex; gap: 26px; overflow-x: auto; white-space: nowrap }
nav a { padding: 10px 0; color: var(--ash); font-size: 14px; text-decoration: none }
nav a:hover, nav a:focus { color: var(--gold) }
section { scroll-margin-top: 56px }
footer { padding-block: 40px; color: var(--ash); font-size: 13px }
.note { max-width: 900px; margin: 8px 0 14px; color: var(--ash); font-size: 14px }
small, .faint { color: var(--ash); font-weight: 400 }
small { font-size: 12.5px }
code { font: 13px ui-monospace, "DejaVu Sans Mono", Consolas, monospace }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 14px; margin-top: 28px }
.tile, .sheet, figure, .outliers li { border: 1px solid var(--rule); border-radius: 8px; background: var(--panel) }
.tile { padding: 14px 18px; font-size: 14px }
.tile b { display: block; color: var(--gold); font-size: 32px; line-height: 1.3 }
.sheet { overflow-x: auto }
.sheet + .sheet { margin-top: 14px }
table { width: 100%; border-collapse: collapse }
th, td { padding: 6px 12px; text-align: left; font-weight: 400 }
td { white-space: nowrap }
tbody tr { border-top: 1px solid var(--rule) }
tbody tr:hover { background: #ffffff08 }
thead th { padding-block: 10px; color: var(--ash); font-size: 13px }
.group th { background: #ffffff06; color: var(--gold); font-size: 13px; font-weight: 700 }
.edit td { white-space: normal; overflow-wrap: anywhere }
.wide { width: 36% }
.who span { display: flex; gap: 12px; align-items: center; min-width: 170px }
.who img { flex: none; width: 56px; height: 56px; object-fit: contain }
.icon img, .icon i { flex: none; width: 38px; height: 38px }
.tag { padding: 2px 10px; border: 1px solid; border-radius: 12px; font-size: 12.5px }
.tag.missed, .tag.real { border-color: transparent; background: var(--blood); color: var(--night) }
.tag.real { background: var(--gold) }
.met { color: var(--jade) }
.missed, .boss { color: var(--blood) }
.lead, thead .lead, .real, .changed { color: var(--gold) }
.before { color: var(--blue) }
.noise, .not_measured { color: var(--ash) }
.named { color: #b79bf0 }
.other1 { color: #6fd3e0 }
.other2 { color: #ee8fc4 }
.other3 { color: #d8d2c6 }
.other0 { color: #a9d46a }
.bar { display: flex; gap: 8px; align-items: center; min-width: 130px }
.bar span { flex: 1; height: 9px; border-radius: 3px; background: #ffffff0a }
.bar i { display: block; height: 100%; border-radius: 3px; background: currentColor }
.bar em { width: 44px; color: var(--bone); font-style: normal }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr)); gap: 14px }
figure { margin: 0; padding: 12px 14px 8px }
figcaption { margin-bottom: 6px; font-weight: 700 }
.legend { display: flex; flex-wrap: wrap; gap: 4px 20px; margin: 0 0 12px; font-size: 13px }
.legend i { display: inline-block; margin-right: 7px; vertical-align: middle }
.stroke { width: 20px; border-top: 3px solid }
.stroke.before { border-top-style: dashed }
.arrow { border: 5px solid transparent; border-top: 8px solid; border-bottom: 0 }
.span { width: 11px; height: 14px; border-block: 2px solid;
  background: linear-gradient(currentColor 0 0) center / 2px 100% no-repeat }
.dot { width: 10px; height: 10px; border-radius: 50%; background: currentColor }
svg { display: block; fill: currentColor }
svg text { fill: var(--ash); font-size: 11.5px }
.end { text-anchor: end }
.mid { text-anchor: middle }
.gauge { width: 170px }
.rule { stroke: var(--rule) }
.zero { stroke: var(--ash) }
.goal { fill: var(--jade); fill-opacity: .14; stroke: var(--jade); stroke-opacity: .35 }
.interval { stroke: currentColor; stroke-width: 2.5; stroke-linecap: round }
.arrival { stroke: currentColor; stroke-opacity: .45; stroke-dasharray: 2 4 }
.band { fill: var(--gold); fill-opacity: .14 }
.bracket { fill: none; stroke: var(--jade); stroke-width: 2 }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round }
polyline.before { stroke-dasharray: 5 4 }
.whisker, .box, .median { stroke: currentColor }
.box { stroke-width: 10; stroke-opacity: .45 }
.median { stroke-width: 2.5 }
.plan text { fill: var(--bone); font-size: 10px; paint-order: stroke; stroke: #16131eb0; stroke-width: 2.5 }
.room { fill: #d8342a; stroke: #7b7389; stroke-width: 2 }
.prop { fill: #ffffff12; pointer-events: none }
.doorway { fill: #26202e }
.death { fill-opacity: .9; stroke: var(--night) }
.outliers { display: grid; gap: 8px; margin: 0; padding: 0; list-style: none }
.outliers li { padding: 10px 16px 12px; min-width: 0 }
.outliers p { display: flex; flex-wrap: wrap; gap: 0 16px; justify-content: space-between; margin: 0 0 6px }
.command { display: block; color: var(--gold); white-space: pre-wrap; overflow-wrap: anywhere; user-select: all }
@media print { nav { display: none } figure, tr, li { break-inside: avoid } }
)css";

}  // namespace gwimun::balance
