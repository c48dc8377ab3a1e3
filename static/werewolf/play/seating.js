/** Where the chairs stand: on a circle for a few, and on an ever squarer table as it gets crowded. */

const SAMPLES = 720;

/**
 * Points spread evenly along the table's edge, clockwise from the bottom, as fractions of its width and height.
 * @param {number} count
 * @param {number} across how many chairs fit side by side between the left and right edge
 * @param {number} down and between the top and bottom edge
 * @param {number} least the roundest shape allowed, where 2 is an ellipse
 * @returns {{spots: {x: number, y: number}[], rounding: number}} with the corner radius, as a fraction too,
 *   of the table that they stand around
 */
export function places(count, across, down, least) {
  const squareness =
    [2, 2.4, 3, 4, 6, 10].find(
      (tried) => tried >= least && outline(tried, across, down)[SAMPLES].walked >= count * 1.04,
    ) ?? 40;
  return {
    spots: spread(outline(squareness, across, down), count),
    rounding: (1 - 0.5 ** (1 / squareness)) / (2 - Math.SQRT2),
  };
}

/**
 * A superellipse. Distance counts in chairs, by the longer axis: that is when two rectangles stop overlapping.
 * @param {number} squareness
 * @param {number} across
 * @param {number} down
 */
function outline(squareness, across, down) {
  const edge = [{ x: 0.5, y: 1, walked: 0 }];
  for (let step = 1; step <= SAMPLES; step++) {
    const angle = (2 * Math.PI * step) / SAMPLES;
    const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
    const radius = 0.5 / (Math.abs(sine) ** squareness + Math.abs(cosine) ** squareness) ** (1 / squareness);
    const [x, y, last] = [0.5 - radius * sine, 0.5 + radius * cosine, edge[step - 1]];
    const stride = Math.max(Math.abs(x - last.x) * across, Math.abs(y - last.y) * down);
    edge.push({ x, y, walked: last.walked + stride });
  }
  return edge;
}

/**
 * @param {{x: number, y: number, walked: number}[]} edge
 * @param {number} count
 */
function spread(edge, count) {
  const gap = edge[SAMPLES].walked / count;
  return Array.from(
    { length: count },
    (_, seat) => edge.find(({ walked }) => walked >= seat * gap) ?? edge[0],
  );
}
