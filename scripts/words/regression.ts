/** Least squares with a ridge penalty, for samples that each switch on a few of many terms. */
export class Regression {
  private readonly products: Float64Array[];
  private readonly targets: Float64Array;

  /** A term's penalty is how many samples it takes to move it halfway from 0. */
  constructor(penalties: number[]) {
    this.targets = new Float64Array(penalties.length);
    this.products = penalties.map((penalty, term) =>
      new Float64Array(penalties.length).fill(penalty, term, term + 1),
    );
  }

  /** Records that these terms, repeats included, summed to about `target`. */
  add(terms: number[], target: number): void {
    for (const term of terms) {
      this.targets[term] = (this.targets[term] ?? 0) + target;
      const row = this.products[term] ?? new Float64Array();
      for (const other of terms) row[other] = (row[other] ?? 0) + 1;
    }
  }

  /** Gauss-Jordan elimination. The penalties make the matrix positive definite: no pivoting. */
  solve(): number[] {
    const rows = this.products.map((row, term) => Float64Array.of(...row, this.targets[term] ?? 0));
    rows.forEach((pivotRow, pivot) => {
      for (const row of rows) {
        if (row === pivotRow) continue;
        const factor = (row[pivot] ?? 0) / (pivotRow[pivot] ?? 1);
        for (let column = pivot; column < row.length; column++) {
          row[column] = (row[column] ?? 0) - factor * (pivotRow[column] ?? 0);
        }
      }
    });
    return rows.map((row, term) => (row.at(-1) ?? 0) / (row[term] ?? 1));
  }
}
