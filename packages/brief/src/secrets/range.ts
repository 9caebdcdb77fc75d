export interface SecretRange {
  start: number;
  end: number;
  label: string;
}
